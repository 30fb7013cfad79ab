apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: demo
spec:
  replicas: 2
  updateStrategy:
    type: OnDelete
status:
  observedGeneration: 1
  readyReplicas: 3
  currentRevision: demo-a
  updateRevision: demo-b
