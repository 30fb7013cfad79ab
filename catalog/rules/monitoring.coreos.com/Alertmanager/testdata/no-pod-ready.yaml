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
      status: "False"
      reason: NoPodReady
      message: "pod alertmanager-main-0: containers are not ready"
      observedGeneration: 2
    - type: Reconciled
      status: "True"
      observedGeneration: 2
