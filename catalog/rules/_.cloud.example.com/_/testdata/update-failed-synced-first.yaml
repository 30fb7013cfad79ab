apiVersion: storage.cloud.example.com/v1
kind: Bucket
metadata:
  name: shop
spec:
  forProvider:
    region: north-1
status:
  conditions:
    - type: Synced
      status: "False"
      reason: ReconcileError
      message: "update failed: access denied"
    - type: Ready
      status: "True"
      reason: Available
