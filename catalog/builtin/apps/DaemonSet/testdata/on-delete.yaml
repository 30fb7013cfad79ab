apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: demo
spec:
  updateStrategy:
    type: OnDelete
status:
  desiredNumberScheduled: 4
  updatedNumberScheduled: 1
