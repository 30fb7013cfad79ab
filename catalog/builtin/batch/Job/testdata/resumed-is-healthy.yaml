apiVersion: batch/v1
kind: Job
metadata:
  name: demo
status:
  conditions:
    - type: Suspended
      status: 'False'
      message: resumed
