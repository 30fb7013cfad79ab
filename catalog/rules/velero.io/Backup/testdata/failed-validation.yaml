apiVersion: velero.io/v1
kind: Backup
metadata:
  name: shop-before-upgrade
  namespace: velero
  generation: 2
spec:
  includedNamespaces:
    - shop
  storageLocation: default
status:
  phase: FailedValidation
  validationErrors:
    - The storage location default does not exist
    - The label selector is invalid
