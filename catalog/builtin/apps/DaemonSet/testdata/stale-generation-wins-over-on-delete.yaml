apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: demo
  generation: 1
spec:
  updateStrategy:
    type: OnDelete
