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
status:
  bindings:
    - group: monitoring.coreos.com
      resource: prometheuses
      name: main
      namespace: monitoring
      conditions:
        - type: Accepted
          status: "True"
          observedGeneration: 2
    - group: monitoring.coreos.com
      resource: prometheuses
      name: long-term
      namespace: monitoring
