apiVersion: v1
kind: Pod
metadata:
  name: demo
spec:
  restartPolicy: Never
status:
  phase: Pending
  containerStatuses:
    - name: app
      state:
        waiting:
          reason: ImagePullBackOff
          message: one
