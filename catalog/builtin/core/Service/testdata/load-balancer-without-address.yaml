apiVersion: v1
kind: Service
metadata:
  name: demo
spec:
  type: LoadBalancer
status:
  loadBalancer:
    ingress: []
