apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: demo
spec:
  replicas: 3
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: null
status:
  observedGeneration: 1
  readyReplicas: 3
  currentReplicas: 2
  updatedReplicas: 1
  currentRevision: demo-a
  updateRevision: demo-b
