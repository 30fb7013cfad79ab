apiVersion: apiregistration.k8s.io/v1beta1
kind: APIService
metadata:
  name: demo
status:
  conditions:
    - type: Available
      status: 'False'
      reason: MissingEndpoints
      message: no backends
    - type: Available
      status: 'True'
      reason: Passed
      message: checks ok
