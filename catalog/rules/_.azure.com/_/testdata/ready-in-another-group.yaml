apiVersion: resources.azure.com/v1api20200601
kind: ResourceGroup
metadata:
  name: shoporders
  namespace: shop
  generation: 2
spec:
  location: westeurope
status:
  conditions:
    - type: Ready
      status: "True"
      reason: Succeeded
