apiVersion: v1
kind: Pod
metadata:
  name: demo
status:
  phase: Failed
  message: evicted
  containerStatuses:
    - name: app
      state:
        terminated:
          exitCode: 1
          message: boom
