apiVersion: v1
kind: Pod
metadata:
  name: demo
spec:
  restartPolicy: OnFailure
status:
  phase: Running
  message: retrying
  containerStatuses:
    - name: app
      state:
        waiting:
          reason: CrashLoopBackOff
          message: one
