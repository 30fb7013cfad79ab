apiVersion: batch/v1
kind: Job
metadata:
  name: demo
status:
  conditions:
    - type: Suspended
      status: 'True'
      message: on hold
    - type: Failed
      status: 'True'
      message: out of retries
