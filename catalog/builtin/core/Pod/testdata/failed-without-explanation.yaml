apiVersion: v1
kind: Pod
metadata:
  name: demo
status:
  phase: Failed
  reason: Evicted
  containerStatuses:
    - name: app
      lastState:
        terminated:
          exitCode: 9
