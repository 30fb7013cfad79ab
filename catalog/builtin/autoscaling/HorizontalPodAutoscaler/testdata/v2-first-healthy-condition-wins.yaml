apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: demo
status:
  conditions:
    - type: ScalingLimited
      status: 'True'
      reason: TooManyReplicas
      message: at maximum
    - type: AbleToScale
      status: 'True'
      reason: SucceededGetScale
      message: scale read
