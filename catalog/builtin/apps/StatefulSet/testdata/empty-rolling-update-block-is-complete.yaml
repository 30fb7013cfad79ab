apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: demo
spec:
  replicas: 2
  updateStrategy:
    type: RollingUpdate
    rollingUpdate: {}
status:
  observedGeneration: 1
  readyReplicas: 2
  currentRevision: demo-a
  updateRevision: demo-b
