apiVersion: example.com/v1
kind: Database
metadata:
  name: orders
  namespace: shop
  generation: 7
  resourceVersion: '48151623'
  uid: 0b6c1f0e-7a52-4d1c-9a3e-5d2f8c7b6a41
  creationTimestamp: '2026-01-05T10:00:00Z'
  labels:
    app.kubernetes.io/name: database
    app.kubernetes.io/instance: shop
    app.kubernetes.io/component: storage
    app.kubernetes.io/version: '16.4'
  annotations:
    argocd.argoproj.io/sync-wave: '1'
spec:
  replicas: 3
  storage:
    size: 200Gi
    class: fast
  resources:
    requests:
      cpu: '2'
      memory: 8Gi
    limits:
      cpu: '4'
      memory: 16Gi
  parameters:
    setting_number_0: value 0
    setting_number_1: value 1
    setting_number_2: value 2
    setting_number_3: value 3
    setting_number_4: value 4
    setting_number_5: value 5
    setting_number_6: value 6
    setting_number_7: value 7
    setting_number_8: value 8
    setting_number_9: value 9
    setting_number_10: value 10
    setting_number_11: value 11
    setting_number_12: value 12
    setting_number_13: value 13
status:
  observedGeneration: 7
  members:
  - name: member-0
    role: replica
    lag: 0
    ready: true
  - name: member-1
    role: replica
    lag: 1
    ready: true
  - name: member-2
    role: replica
    lag: 2
    ready: true
  conditions:
  - type: Provisioned
    status: 'True'
    reason: AsExpected
    message: Provisioned is as it should be
    observedGeneration: 7
    lastTransitionTime: '2026-01-05T10:04:00Z'
  - type: StorageReady
    status: 'True'
    reason: AsExpected
    message: StorageReady is as it should be
    observedGeneration: 7
    lastTransitionTime: '2026-01-05T10:04:00Z'
  - type: NetworkReady
    status: 'True'
    reason: AsExpected
    message: NetworkReady is as it should be
    observedGeneration: 7
    lastTransitionTime: '2026-01-05T10:04:00Z'
  - type: Backup
    status: 'True'
    reason: AsExpected
    message: Backup is as it should be
    observedGeneration: 7
    lastTransitionTime: '2026-01-05T10:04:00Z'
  - type: Replication
    status: 'True'
    reason: AsExpected
    message: Replication is as it should be
    observedGeneration: 7
    lastTransitionTime: '2026-01-05T10:04:00Z'
  - type: Certificates
    status: 'True'
    reason: AsExpected
    message: Certificates is as it should be
    observedGeneration: 7
    lastTransitionTime: '2026-01-05T10:04:00Z'
  - type: Monitoring
    status: 'True'
    reason: AsExpected
    message: Monitoring is as it should be
    observedGeneration: 7
    lastTransitionTime: '2026-01-05T10:04:00Z'
  - type: Synced
    status: 'True'
    reason: AsExpected
    message: Synced is as it should be
    observedGeneration: 7
    lastTransitionTime: '2026-01-05T10:04:00Z'
  - type: Ready
    status: 'True'
    reason: AsExpected
    message: Ready is as it should be
    observedGeneration: 7
    lastTransitionTime: '2026-01-05T10:04:00Z'
  note: up
