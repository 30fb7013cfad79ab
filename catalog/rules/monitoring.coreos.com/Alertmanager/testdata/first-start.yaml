apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata:
  name: main
  namespace: monitoring
  generation: 1
spec:
  replicas: 3
status:
  conditions:
    - type: Available
      status: "False"
      reason: NoPodReady
      message: "pod alertmanager-main-0: containers are not ready"
      observedGeneration: 1
      lastTransitionTime: "2026-03-02T09:00:00Z"
    - type: Reconciled
      status: "True"
      observedGeneration: 1
      lastTransitionTime: "2026-03-02T09:00:00Z"
