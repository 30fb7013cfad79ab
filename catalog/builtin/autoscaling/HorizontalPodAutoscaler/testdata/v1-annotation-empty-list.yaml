apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: demo
  annotations:
    autoscaling.alpha.kubernetes.io/conditions: '[]'
