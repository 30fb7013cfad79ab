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
          exitCode: 137
          reason: OOMKilled
          message: boom
