apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: demo
