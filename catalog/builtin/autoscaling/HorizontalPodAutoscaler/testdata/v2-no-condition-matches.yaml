apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: demo
status:
  conditions:
    - type: ScalingActive
      status: 'True'
      reason: FailedGetScale
      message: one
    - type: AbleToScale
      status: 'False'
      reason: InvalidSelector
      message: two
    - type: ScalingLimited
      status: 'False'
      reason: DesiredWithinRange
      message: three
