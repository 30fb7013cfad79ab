apiVersion: apps/v1
kind: Deployment
metadata:
  name: demo
spec:
  replicas: 4294967298
