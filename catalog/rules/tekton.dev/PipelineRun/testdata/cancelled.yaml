apiVersion: tekton.dev/v1
kind: PipelineRun
metadata:
  name: migrate-schema
  namespace: ci
  generation: 2
spec:
  pipelineRef:
    name: migrate
  status: Cancelled
status:
  conditions:
    - type: Succeeded
      status: "False"
      reason: Cancelled
      message: The run was cancelled
