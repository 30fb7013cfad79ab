apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: demo
status:
  conditions:
    - type: AbleToScale
      status: 'False'
      reason: FailedGetScale
      message: one
    - type: ScalingActive
      status: 'False'
      reason: InvalidSelector
      message: two
