apiVersion: example.com/v1
kind: Widget
metadata:
  name: storefront
  namespace: shop
spec:
  size: small
  paused: true
status:
  phase: Ready
