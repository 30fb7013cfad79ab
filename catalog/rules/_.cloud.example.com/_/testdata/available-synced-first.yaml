apiVersion: network.cloud.example.com/v1
kind: Subnet
metadata:
  name: shop
spec:
  forProvider:
    region: north-1
status:
  conditions:
    - type: Synced
      status: "True"
      reason: ReconcileSuccess
    - type: Ready
      status: "True"
      reason: Available
