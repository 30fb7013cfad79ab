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
    - type: ControllerReady
      status: "False"
      reason: FailedToStart
      observedGeneration: 2
    - type: GraphAccepted
      status: "False"
      reason: InvalidResourceGraph
      message: The graph has a cycle
      observedGeneration: 2
    - type: Ready
      status: "False"
      reason: InvalidResourceGraph
      message: The graph has a cycle
      observedGeneration: 2
