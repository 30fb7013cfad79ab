apiVersion: kro.run/v1alpha1
kind: ResourceGraphDefinition
metadata:
  name: webapp
  generation: 2
spec:
  schema:
    apiVersion: v1alpha1
    kind: WebApp
    spec:
      image: string
status:
  state: Inactive
