apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: demo
spec:
  replicas: 3
  updateStrategy:
    rollingUpdate:
      partition: 0
status:
  observedGeneration: 1
  readyReplicas: 3
  currentReplicas: 3
  updatedReplicas: 1
  currentRevision: demo-a
  updateRevision: demo-a
