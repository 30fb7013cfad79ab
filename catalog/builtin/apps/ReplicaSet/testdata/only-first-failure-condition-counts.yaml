apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: demo
spec:
  replicas: 2
status:
  availableReplicas: 2
  conditions:
    - type: ReplicaFailure
      status: 'False'
    - type: ReplicaFailure
      status: 'True'
      message: quota used up
