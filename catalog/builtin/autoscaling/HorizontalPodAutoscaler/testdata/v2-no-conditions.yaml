apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: demo
