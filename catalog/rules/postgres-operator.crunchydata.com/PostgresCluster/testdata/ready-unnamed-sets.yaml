apiVersion: postgres-operator.crunchydata.com/v1beta1
kind: PostgresCluster
metadata:
  name: orders
  namespace: shop
  generation: 2
spec:
  postgresVersion: 16
  instances:
    - name: ""
      replicas: 2
    - replicas: 1
status:
  observedGeneration: 2
  instances:
    - name: "00"
      replicas: 2
      readyReplicas: 2
      updatedReplicas: 2
    - name: "01"
      replicas: 1
      readyReplicas: 1
      updatedReplicas: 1
