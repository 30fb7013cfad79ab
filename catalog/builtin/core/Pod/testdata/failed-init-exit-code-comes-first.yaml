apiVersion: v1
kind: Pod
metadata:
  name: demo
status:
  phase: Failed
  containerStatuses:
    - name: app
      state:
        terminated:
          exitCode: 1
          message: boom
  initContainerStatuses:
    - name: setup
      state:
        terminated:
          exitCode: 2
          reason: Error
