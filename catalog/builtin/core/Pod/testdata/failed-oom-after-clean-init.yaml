apiVersion: v1
kind: Pod
metadata:
  name: demo
status:
  phase: Failed
  initContainerStatuses:
    - name: setup
      state:
        terminated:
          exitCode: 0
  containerStatuses:
    - name: app
      state:
        terminated:
          exitCode: 137
          reason: OOMKilled
