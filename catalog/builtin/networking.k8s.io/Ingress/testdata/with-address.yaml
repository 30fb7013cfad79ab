apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: demo
status:
  loadBalancer:
    ingress:
      - ip: 192.0.2.10
