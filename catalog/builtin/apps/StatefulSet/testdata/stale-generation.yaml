apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: demo
  generation: 2
spec:
  replicas: 1
status:
  observedGeneration: 1
