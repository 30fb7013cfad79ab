apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: demo
spec:
  replicas: 2
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      partition: 0
status:
  observedGeneration: 1
  readyReplicas: 2
  updatedReplicas: 1
