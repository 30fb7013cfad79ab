apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: demo
  generation: 1
status:
  observedGeneration: 1
  desiredNumberScheduled: 4
  updatedNumberScheduled: 3
  numberAvailable: 2
