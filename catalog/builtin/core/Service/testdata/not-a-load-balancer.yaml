apiVersion: v1
kind: Service
metadata:
  name: demo
spec:
  type: NodePort
