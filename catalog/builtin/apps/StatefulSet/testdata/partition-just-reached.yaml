apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: demo
spec:
  replicas: 5
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      partition: 2
status:
  observedGeneration: 1
  readyReplicas: 5
  updatedReplicas: 3
  currentRevision: demo-a
  updateRevision: demo-b
