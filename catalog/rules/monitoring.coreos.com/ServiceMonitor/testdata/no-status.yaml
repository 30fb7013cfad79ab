apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: orders
  namespace: shop
  generation: 2
spec:
  selector:
    matchLabels:
      app: orders
  endpoints:
    - port: metrics
