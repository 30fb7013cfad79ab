apiVersion: apps/v1
kind: Deployment
metadata:
  name: demo
spec:
  replicas: 3
status:
  replicas: 3
  updatedReplicas: 3
  availableReplicas: 2
