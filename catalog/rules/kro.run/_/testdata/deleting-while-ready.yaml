apiVersion: kro.run/v1alpha1
kind: WebApp
metadata:
  name: orders
  namespace: shop
  generation: 2
spec:
  image: example.com/shop/orders:1.4
status:
  state: DELETING
  conditions:
    - type: InstanceManaged
      status: "True"
      reason: Managed
      observedGeneration: 2
    - type: GraphResolved
      status: "True"
      reason: Resolved
      observedGeneration: 2
    - type: ResourcesReady
      status: "True"
      reason: AllResourcesReady
      observedGeneration: 2
    - type: Ready
      status: "True"
      reason: Ready
      observedGeneration: 2
