apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata:
  name: main
  namespace: monitoring
  generation: 2
spec:
  replicas: 3
status:
  conditions:
    - type: Available
      status: "True"
    - type: Reconciled
      status: "True"
