apiVersion: v1
kind: Pod
metadata:
  name: demo
spec:
  restartPolicy: Always
status:
  phase: Unknown
  message: node lost
