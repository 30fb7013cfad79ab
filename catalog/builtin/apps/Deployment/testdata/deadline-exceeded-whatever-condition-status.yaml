apiVersion: apps/v1
kind: Deployment
metadata:
  name: demo
spec:
  replicas: 3
status:
  conditions:
    - type: Progressing
      status: 'True'
      reason: ProgressDeadlineExceeded
