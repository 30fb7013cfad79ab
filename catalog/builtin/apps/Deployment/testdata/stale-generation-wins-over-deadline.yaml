apiVersion: apps/v1
kind: Deployment
metadata:
  name: demo
  generation: 2
status:
  observedGeneration: 1
  conditions:
    - type: Progressing
      status: 'False'
      reason: ProgressDeadlineExceeded
