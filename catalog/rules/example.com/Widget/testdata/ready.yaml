apiVersion: example.com/v1
kind: Widget
metadata:
  name: storefront
  namespace: shop
spec:
  size: small
status:
  phase: Ready
