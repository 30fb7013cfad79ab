apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: demo
status:
  conditions:
    - type: AbleToScale
      status: 'True'
      reason: SucceededGetScale
      message: scale read
