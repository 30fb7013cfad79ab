apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: demo
  generation: 3
spec:
  replicas: 2
status:
  observedGeneration: 3
  conditions:
    - type: ReplicaFailure
      status: 'True'
      message: quota used up
