apiVersion: batch/v1
kind: Job
metadata:
  name: demo
status:
  conditions:
    - type: Failed
      status: 'False'
      message: one
    - type: Failed
      status: 'False'
      message: two
    - type: Complete
      status: 'True'
      message: three
