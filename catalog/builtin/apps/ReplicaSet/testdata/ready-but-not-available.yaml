apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: demo
spec:
  replicas: 2
status:
  readyReplicas: 2
  availableReplicas: 1
