tests:
  - inputPath: testdata/no-status.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Ready condition"
  - inputPath: testdata/no-condition-yet.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Ready condition"
  - inputPath: testdata/deprecated-ready-only.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Ready condition"
  - inputPath: testdata/ready.yaml
    healthStatus:
      status: Healthy
      message: "Ready"
  - inputPath: testdata/ready-without-reason.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Ready condition"
  - inputPath: testdata/ready-unknown.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Ready condition"
  - inputPath: testdata/not-ready-without-reason.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Ready condition"
  - inputPath: testdata/failed.yaml
    healthStatus:
      status: Degraded
      message: "Failed to configure the webhook"
  - inputPath: testdata/failed-without-message.yaml
    healthStatus:
      status: Degraded
      message: "Failed"
  - inputPath: testdata/failed-despite-deprecated-ready.yaml
    healthStatus:
      status: Degraded
      message: "Failed to configure the webhook"
  - inputPath: testdata/ready-with-cleared-boolean.yaml
    healthStatus:
      status: Healthy
      message: "Ready"
