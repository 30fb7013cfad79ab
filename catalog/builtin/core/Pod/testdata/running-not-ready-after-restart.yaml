apiVersion: v1
kind: Pod
metadata:
  name: demo
spec:
  restartPolicy: Always
status:
  phase: Running
  message: restarted
  containerStatuses:
    - name: app
      lastState:
        terminated:
          exitCode: 0
