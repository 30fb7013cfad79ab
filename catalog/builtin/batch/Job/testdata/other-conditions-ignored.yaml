apiVersion: batch/v1
kind: Job
metadata:
  name: demo
status:
  conditions:
    - type: FailureTarget
      status: 'True'
      message: one
    - type: SuccessCriteriaMet
      status: 'True'
      message: two
