apiVersion: tekton.dev/v1
kind: TaskRun
metadata:
  name: migrate-schema
  namespace: ci
  generation: 2
spec:
  taskRef:
    name: migrate
  status: TaskRunCancelled
status:
  conditions:
    - type: Succeeded
      status: "False"
      reason: TaskRunCancelled
      message: The run was cancelled
