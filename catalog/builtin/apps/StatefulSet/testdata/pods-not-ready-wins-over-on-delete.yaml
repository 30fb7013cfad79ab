apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: demo
  generation: 2
spec:
  replicas: 5
  updateStrategy:
    type: OnDelete
status:
  observedGeneration: 2
  readyReplicas: 2
