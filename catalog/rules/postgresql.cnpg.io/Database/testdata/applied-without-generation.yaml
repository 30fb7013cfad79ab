apiVersion: postgresql.cnpg.io/v1
kind: Database
metadata:
  name: orders
  namespace: shop
  generation: 2
spec:
  name: orders
  owner: app
  cluster:
    name: shop-db
status:
  applied: true
