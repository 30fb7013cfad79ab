apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop
  namespace: argocd
spec:
  project: default
  destination:
    server: https://kubernetes.default.svc
    namespace: store
  source:
    repoURL: https://example.com/shop.git
    path: deploy
    targetRevision: v1.2.3
