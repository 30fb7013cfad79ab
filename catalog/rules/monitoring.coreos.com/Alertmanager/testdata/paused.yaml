apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata:
  name: main
  namespace: monitoring
  generation: 2
spec:
  replicas: 3
  paused: true
status:
  conditions:
    - type: Available
      status: "True"
      observedGeneration: 1
    - type: Reconciled
      status: "True"
      observedGeneration: 1
