apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  name: demo
status:
  phase: Running
  message: step note
