apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: database
  namespace: argocd
  annotations:
    argocd.argoproj.io/sync-wave: "-1"
spec:
  project: default
  source:
    repoURL: https://git.example.com/shop/deploy.git
    path: database
    targetRevision: main
  destination:
    name: in-cluster
    namespace: shop
status:
  health:
    status: Healthy
  sync:
    status: Synced
  operationState:
    phase: Terminating
