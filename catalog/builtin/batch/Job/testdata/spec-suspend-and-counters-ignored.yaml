apiVersion: batch/v1
kind: Job
metadata:
  name: demo
spec:
  suspend: true
status:
  succeeded: 1
