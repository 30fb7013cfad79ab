apiVersion: tekton.dev/v1
kind: PipelineRun
metadata:
  name: migrate-schema
  namespace: ci
  generation: 2
spec:
  pipelineRef:
    name: migrate
status:
  observedGeneration: 1
  conditions:
    - type: Succeeded
      status: "True"
      reason: Succeeded
      message: All tasks have completed
