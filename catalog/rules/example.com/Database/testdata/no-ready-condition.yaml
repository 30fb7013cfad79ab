apiVersion: example.com/v1
kind: Database
metadata:
  name: orders
  namespace: shop
  generation: 2
spec:
  storage: 20Gi
status:
  observedGeneration: 2
  conditions:
    - type: BackedUp
      status: "True"
    - status: "True"
