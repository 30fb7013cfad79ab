apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata:
  name: orders
  namespace: shop
  generation: 2
spec:
  name: orders
  owner: billing
  cluster:
    name: shop-db
status:
  applied: false
  observedGeneration: 1
  message: "role \"billing\" does not exist"
