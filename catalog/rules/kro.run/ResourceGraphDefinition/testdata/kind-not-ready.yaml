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
  conditions:
    - type: GraphAccepted
      status: "True"
      observedGeneration: 2
    - type: GraphRevisionsResolved
      status: "True"
      observedGeneration: 2
    - type: KindReady
      status: "False"
      message: Failed to create the CRD
      observedGeneration: 2
    - type: Ready
      status: "False"
      message: Failed to create the CRD
      observedGeneration: 2
