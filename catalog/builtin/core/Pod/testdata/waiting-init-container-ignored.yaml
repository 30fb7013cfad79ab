apiVersion: v1
kind: Pod
metadata:
  name: demo
spec:
  restartPolicy: Always
status:
  phase: Pending
  initContainerStatuses:
    - name: setup
      state:
        waiting:
          reason: CrashLoopBackOff
          message: one
