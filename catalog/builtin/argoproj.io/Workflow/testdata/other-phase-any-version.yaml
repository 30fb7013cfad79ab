apiVersion: argoproj.io/v2
kind: Workflow
metadata:
  name: demo
status:
  phase: Skipped
  message: step note
