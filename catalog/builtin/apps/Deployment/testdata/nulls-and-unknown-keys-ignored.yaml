apiVersion: apps/v1
kind: Deployment
metadata:
  name: demo
spec:
  replicas: null
  Paused: true
  extra:
    - 1
status:
  conditions:
    - null
