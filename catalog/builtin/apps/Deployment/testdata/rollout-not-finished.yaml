apiVersion: apps/v1
kind: Deployment
metadata:
  name: demo
  generation: 2
spec:
  replicas: 3
status:
  observedGeneration: 2
  replicas: 4
  updatedReplicas: 2
