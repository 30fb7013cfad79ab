apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: demo
status:
  conditions:
    - type: AbleToScale
      status: 'True'
      reason: SucceededGetScale
      message: scale read
    - type: ScalingActive
      status: 'False'
      reason: FailedComputeMetricsReplicas
      message: cannot scale
