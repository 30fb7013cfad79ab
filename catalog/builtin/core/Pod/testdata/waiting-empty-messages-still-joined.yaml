apiVersion: v1
kind: Pod
metadata:
  name: demo
spec:
  restartPolicy: Always
status:
  phase: Running
  conditions:
    - type: Ready
      status: 'True'
  containerStatuses:
    - name: a
      state:
        waiting:
          reason: ImagePullBackOff
    - name: b
      state:
        waiting:
          reason: ImagePullBackOff
