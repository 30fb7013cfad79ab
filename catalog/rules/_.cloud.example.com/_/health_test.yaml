tests:
  - inputPath: testdata/no-status.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Ready condition"
  - inputPath: testdata/creating.yaml
    healthStatus:
      status: Progressing
      message: "Creating"
  - inputPath: testdata/available.yaml
    healthStatus:
      status: Healthy
  - inputPath: testdata/available-synced-first.yaml
    healthStatus:
      status: Healthy
  - inputPath: testdata/update-failed.yaml
    healthStatus:
      status: Degraded
      message: "update failed: access denied"
  - inputPath: testdata/update-failed-synced-first.yaml
    healthStatus:
      status: Degraded
      message: "update failed: access denied"
  - inputPath: testdata/create-failed.yaml
    healthStatus:
      status: Degraded
      message: "create failed: name is taken"
  - inputPath: testdata/sync-failed-without-detail.yaml
    healthStatus:
      status: Degraded
      message: "Could not sync with the provider"
  - inputPath: testdata/ready-only.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Synced condition"
  - inputPath: testdata/condition-without-type.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Ready condition"
