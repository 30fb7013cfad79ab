apiVersion: storage.cloud.example.com/v1
kind: Bucket
metadata:
  name: shop
spec:
  forProvider:
    region: north-1
status:
  conditions:
    - type: Ready
      status: "True"
      reason: Available
    - type: Synced
      status: "True"
      reason: ReconcileSuccess
