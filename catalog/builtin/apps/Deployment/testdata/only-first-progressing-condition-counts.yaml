apiVersion: apps/v1
kind: Deployment
metadata:
  name: demo
status:
  conditions:
    - type: Available
      status: 'False'
      reason: ProgressDeadlineExceeded
    - type: Progressing
      status: 'True'
      reason: NewReplicaSetAvailable
    - type: Progressing
      status: 'False'
      reason: ProgressDeadlineExceeded
