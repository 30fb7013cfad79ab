apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: demo
  generation: 3
status:
  observedGeneration: 2
  conditions:
    - type: ReplicaFailure
      status: 'True'
      message: quota used up
