apiVersion: batch/v1
kind: Job
metadata:
  name: demo
status:
  conditions:
    - type: Complete
      status: 'True'
      message: finished
