apiVersion: argoproj.io/v1alpha1
kind: Workflow
metadata:
  name: demo
status:
  phase: 3
  message:
    - note
