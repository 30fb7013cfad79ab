apiVersion: velero.io/v1
kind: BackupStorageLocation
metadata:
  name: default
  namespace: velero
  generation: 1
spec:
  provider: aws
  objectStorage:
    bucket: shop-backups
