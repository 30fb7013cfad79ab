apiVersion: v1
kind: Pod
metadata:
  name: demo
spec:
  restartPolicy: Always
status:
  phase: Pending
  message: starting
  containerStatuses:
    - name: a
      state:
        waiting:
          reason: InvalidImageName
          message: one
    - name: b
      state:
        waiting:
          reason: CrashLoopBackoff
          message: two
