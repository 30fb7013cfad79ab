apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: require-team-label
  generation: 2
spec:
  rules:
    - name: check-team
      match:
        any:
          - resources:
              kinds:
                - Pod
      validate:
        pattern:
          metadata:
            labels:
              team: ?*
status:
  ready: false
  conditions:
    - type: Ready
      status: "True"
      reason: Succeeded
      message: Ready
