apiVersion: v1
kind: Pod
metadata:
  name: demo
spec:
  restartPolicy: Always
status:
  phase: Running
  message: warming up
  conditions:
    - type: Ready
      status: 'False'
    - type: Ready
      status: 'True'
  containerStatuses:
    - name: app
      state:
        terminated:
          exitCode: 1
