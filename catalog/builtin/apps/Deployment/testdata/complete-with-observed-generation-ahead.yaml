apiVersion: apps/v1
kind: Deployment
metadata:
  name: demo
  generation: 4
spec:
  replicas: 3
  paused: false
status:
  observedGeneration: 5
  replicas: 3
  updatedReplicas: 3
  availableReplicas: 3
