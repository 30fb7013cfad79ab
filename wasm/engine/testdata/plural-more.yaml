# Written for this project from how Plural's deployment operator is known to behave; not recorded.
cases:
  - name: syntax-error
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          if
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want: {error: 'lua execution error: <string> at EOF:   syntax error

        '}
  - name: unset
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          local healthStatus = {}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want: {error: 'expected global ''healthStatus'' to be a table, got nil'}
  - name: a-string
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = "Healthy"
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want: {error: 'expected global ''healthStatus'' to be a table, got string'}
  - name: a-boolean-status
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {status = true}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want: {error: 'unrecognized type: string'}
  - name: list-items
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {"x", status = "Healthy"}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want: {status: Unknown, message: ''}
  - name: keys-are-lower-case
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {Status = "Healthy"}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want: {status: Unknown, message: ''}
  - name: exists-but-not-true
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {status = tostring(statusConditionExists(Obj.status, "Ready")), message = tostring(isStatusConditionTrue(Obj.status, "Ready"))}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want: {status: 'true', message: 'false'}
  - name: helper-on-the-object
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {status = tostring(statusConditionExists(Obj, "Ready"))}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want: {status: 'false', message: ''}
  - name: helper-on-a-list
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {message = select(2, pcall(statusConditionExists, Obj.status.conditions, "Ready"))}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want: {status: '', message: 'interface conversion: interface {} is []interface {}, not map[string]interface {}'}
  - name: require-finds-every-library
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {status = require("string").upper("ok"), message = type(actionParams)}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want: {status: OK, message: nil}
  - name: the-sandbox-holds
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {status = tostring(pcall(os.getenv, "HOME"))}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want: {status: 'false', message: ''}
  - name: obj-in-plural
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {status = obj.status.phase, message = "obj"}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want:
      statuses: [an error]
    finding: wrong-dialect
    line: 7
  - name: returned-in-plural
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          local a = 1
          return {status = "Healthy"}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want:
      statuses: [an error]
    finding: wrong-dialect
    line: 8
  - name: obj-as-an-alias
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          obj = Obj
          healthStatus = {status = obj.status.phase}
          return healthStatus
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want:
      statuses: [Healthy]
    absent: wrong-dialect
  - name: Obj-in-argo-cd
    config: 'return {status = Obj.status.phase}

      '
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want:
      statuses: [an error]
    finding: wrong-dialect
    line: 1
  - name: healthStatus-in-argo-cd
    config: |
      data:
        resource.customizations.health.Widget: |
          healthStatus = {status = "Healthy"}
    manifest: 'kind: Widget'
    want:
      statuses: [a blank verdict]
    finding: wrong-dialect
    line: 3
  - name: healthStatus-returned-in-argo-cd
    config: |
      healthStatus = {status = "Healthy"}
      return healthStatus
    manifest: 'kind: Widget'
    want:
      statuses: [Healthy]
    absent: wrong-dialect
  - name: no-version
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        kind: Widget
        script: |
          healthStatus = {status = "Degraded"}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want:
      statuses: [Progressing]
    finding: customhealth-never-runs
    line: 4
  - name: two-for-one-type
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
      ---
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {status = "Paused"}
    manifest: '{apiVersion: example.com/v1, kind: Widget, status: {phase: Healthy, conditions: [{type: Ready, status: "true"}, null]}}'
    want:
      statuses: [Paused]
    finding: customhealth-unused
    line: 2
  - name: mixed
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
      ---
      kind: ConfigMap
      metadata: {name: argocd-cm}
      data:
        resource.customizations.health.Widget: 'return {status = "Healthy"}'
    manifest: 'kind: Widget'
    want: {refused: mixes Plural's}
    finding: mixed-products
    line: 9
  - name: no-hook-finalizer-exception
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
    manifest: '{kind: X, metadata: {deletionTimestamp: "2026-01-01T00:00:00Z", finalizers: [argocd.argoproj.io/hook-finalizer]}}'
    want: {status: Progressing, message: Pending deletion}
  - name: unscheduled-pod
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
    manifest: '{apiVersion: v1, kind: Pod, spec: {restartPolicy: Always}, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", message: no nodes, lastTransitionTime: "2001-01-01T00:00:00Z"}]}}'
    want: {status: Degraded, message: no nodes}
  - name: just-unscheduled-pod
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
    manifest: '{apiVersion: v1, kind: Pod, spec: {restartPolicy: Always}, status: {phase: Pending, conditions: [{type: PodScheduled, status: "False", lastTransitionTime: "2999-01-01T00:00:00Z"}]}}'
    want: {status: Progressing, message: ''}
  - name: first-autoscaler-condition-decides
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
    manifest: '{apiVersion: autoscaling/v2beta2, kind: HorizontalPodAutoscaler, status: {conditions: [{type: AbleToScale, status: "True", message: fine}, {type: ScalingActive, reason: InvalidSelector}]}}'
    want: {status: Healthy, message: fine}
  - name: fewer-autoscaler-reasons
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
    manifest: '{apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, status: {conditions: [{type: ScalingActive, reason: FailedGetPodsMetric}, {type: ScalingActive, reason: InvalidSelector, message: bad}]}}'
    want: {status: Degraded, message: bad}
  - name: nodes
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
    manifest: |
      {apiVersion: v1, kind: Node, status: {conditions: [{type: Ready, status: "True"}]}}
      ---
      {apiVersion: v1, kind: Node, status: {conditions: [{type: Ready, status: Unknown}]}}
      ---
      {apiVersion: v1, kind: Node}
    want:
      statuses: [Healthy, Degraded, Unknown]
  - name: paused-rollout
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
    manifest: '{apiVersion: argoproj.io/v1alpha1, kind: Rollout, status: {phase: Paused, message: step 2}}'
    want: {status: Paused, message: step 2}
  - name: progressing-rollout
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
    manifest: '{apiVersion: argoproj.io/v1alpha1, kind: Rollout, status: {phase: Progressing, message: step 2}}'
    want: {status: Progressing, message: ''}
  - name: canary
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
    manifest: '{apiVersion: flagger.app/v1beta1, kind: Canary, status: {phase: WaitingPromotion, conditions: [{type: Promoted, message: a}, {type: Promoted, message: b}]}}'
    want: {status: Paused, message: b}
  - name: old-certificate
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
    manifest: '{apiVersion: cert-manager.io/v1, kind: Certificate, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2001-01-01T00:00:00Z"}]}}'
    want: {status: Degraded, message: ''}
  - name: no-bundled-script-or-workflow-check
    config: |
      kind: CustomHealth
      spec:
        group: example.com
        version: v1
        kind: Widget
        script: |
          healthStatus = {}
    manifest: |
      {apiVersion: cert-manager.io/v1, kind: Issuer, status: {conditions: [{type: Ready, status: "False", lastTransitionTime: "2001-01-01T00:00:00Z"}]}}
      ---
      {apiVersion: argoproj.io/v1alpha1, kind: Workflow, status: {phase: Failed}}
    want:
      statuses: [Progressing, Healthy]
