apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: demo
  annotations:
    autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True"},{"type":"ScalingActive","status":"False","reason":"FailedGetResourceMetric","message":"no cpu samples"}]'
