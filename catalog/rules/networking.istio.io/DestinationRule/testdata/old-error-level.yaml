apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: orders
  namespace: shop
  generation: 2
spec:
  host: orders
  subsets:
    - name: v1
      labels:
        version: v1
status:
  validationMessages:
    - code: IST0101
      level: Error
      message: 'Referenced host not found: orders'
  conditions:
    - type: Reconciled
      status: "False"
      reason: stillPropagating
      message: 1/4 complete
    - type: PassedAnalysis
      status: "False"
      reason: errorsFound
      message: 1 Error found
