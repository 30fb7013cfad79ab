apiVersion: tekton.dev/v1
kind: TaskRun
metadata:
  name: migrate-schema
  namespace: ci
  generation: 2
spec:
  taskRef:
    name: migrate
status:
  observedGeneration: 1
  conditions:
    - type: Succeeded
      status: "True"
      reason: Succeeded
      message: All steps have completed
