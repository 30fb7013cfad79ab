apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata:
  name: demo
status:
  conditions:
    - type: Ready
      status: 'True'
      reason: Passed
      message: checks ok
