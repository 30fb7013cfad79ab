apiVersion: networking.k8s.io/v9
kind: Ingress
metadata:
  name: demo
spec: 7
status:
  loadBalancer:
    ingress:
      - null
