apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: demo
status:
  phase: Bound
