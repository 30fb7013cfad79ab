apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: demo
status:
  conditions:
    - type: AbleToScale
      status: 'True'
      reason: FailedUpdateScale
      message: cannot update
