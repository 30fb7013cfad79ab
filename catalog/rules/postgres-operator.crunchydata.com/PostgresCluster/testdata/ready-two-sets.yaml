apiVersion: postgres-operator.crunchydata.com/v1beta1
kind: PostgresCluster
metadata:
  name: orders
  namespace: shop
  generation: 2
spec:
  postgresVersion: 16
  instances:
    - name: main
      replicas: 2
    - name: reports
status:
  observedGeneration: 2
  instances:
    - name: reports
      replicas: 1
      readyReplicas: 1
      updatedReplicas: 1
    - name: main
      replicas: 2
      readyReplicas: 2
      updatedReplicas: 2
