apiVersion: v1
kind: Pod
metadata:
  name: demo
status:
  phase: Succeeded
  message: all done
