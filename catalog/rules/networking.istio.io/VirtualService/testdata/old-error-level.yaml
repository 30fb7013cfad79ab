apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: orders
  namespace: shop
  generation: 2
spec:
  hosts:
    - orders
  http:
    - route:
        - destination:
            host: orders
            subset: v1
status:
  validationMessages:
    - code: IST0101
      level: Error
      message: 'Referenced gateway not found: shop'
  conditions:
    - type: Reconciled
      status: "False"
      reason: stillPropagating
      message: 1/4 complete
    - type: PassedAnalysis
      status: "False"
      reason: errorsFound
      message: 1 Error found
