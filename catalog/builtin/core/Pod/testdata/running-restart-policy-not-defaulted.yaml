apiVersion: v1
kind: Pod
metadata:
  name: demo
status:
  phase: Running
  conditions:
    - type: Ready
      status: 'True'
