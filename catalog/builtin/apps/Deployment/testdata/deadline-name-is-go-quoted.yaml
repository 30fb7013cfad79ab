apiVersion: apps/v1
kind: Deployment
metadata:
  name: café "a\b"
status:
  conditions:
    - type: Progressing
      status: 'False'
      reason: ProgressDeadlineExceeded
