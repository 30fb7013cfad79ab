apiVersion: velero.io/v1
kind: Schedule
metadata:
  name: shop-nightly
  namespace: velero
  generation: 2
spec:
  schedule: "0 2 * * *"
  template:
    includedNamespaces:
      - shop
