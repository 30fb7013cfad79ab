apiVersion: example.com/v1
kind: Database
metadata:
  name: orders
  namespace: shop
  generation: 2
spec:
  storage: 20Gi
status:
  observedGeneration: 1
  conditions:
    - type: Ready
      status: "False"
      reason: InvalidSpec
      message: Storage is too small
      observedGeneration: 1
