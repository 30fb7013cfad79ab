apiVersion: storage.azure.com/v1api20230101
kind: StorageAccount
metadata:
  name: shoporders
  namespace: shop
  generation: 2
spec:
  location: westeurope
  owner:
    name: shop
status:
  conditions:
    - type: Ready
      status: "Unknown"
