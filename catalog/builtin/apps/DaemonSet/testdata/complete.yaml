apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: demo
status:
  desiredNumberScheduled: 4
  updatedNumberScheduled: 4
  numberAvailable: 4
