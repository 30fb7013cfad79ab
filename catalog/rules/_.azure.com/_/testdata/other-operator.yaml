apiVersion: example.azure.com/v1
kind: Widget
metadata:
  name: shoporders
  namespace: shop
  generation: 2
spec: {}
status:
  conditions:
    - type: Available
      status: "True"
