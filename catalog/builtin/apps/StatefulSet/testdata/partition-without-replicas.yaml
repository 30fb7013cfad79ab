apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: demo
spec:
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      partition: 0
status:
  observedGeneration: 1
