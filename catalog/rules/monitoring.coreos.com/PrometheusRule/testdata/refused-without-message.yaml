apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: orders
  namespace: shop
  generation: 2
spec:
  groups:
    - name: orders
      rules:
        - alert: OrdersDown
          expr: "up{job=\"orders\"} == 0"
status:
  bindings:
    - group: monitoring.coreos.com
      resource: prometheuses
      name: main
      namespace: monitoring
      conditions:
        - type: Accepted
          status: "False"
          reason: InvalidConfiguration
          message: ""
          observedGeneration: 2
