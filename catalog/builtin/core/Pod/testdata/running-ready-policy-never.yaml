apiVersion: v1
kind: Pod
metadata:
  name: demo
spec:
  restartPolicy: Never
status:
  phase: Running
  conditions:
    - type: Ready
      status: 'True'
