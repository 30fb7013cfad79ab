tests:
  - inputPath: testdata/no-status.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Ready condition"
  - inputPath: testdata/no-ready-condition.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Ready condition"
  - inputPath: testdata/creating.yaml
    healthStatus:
      status: Progressing
      message: "Allocating storage"
  - inputPath: testdata/not-ready-without-reason.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the Ready condition"
  - inputPath: testdata/ready-unknown.yaml
    healthStatus:
      status: Progressing
      message: "ProvisioningFailed"
  - inputPath: testdata/ready.yaml
    healthStatus:
      status: Healthy
      message: "Accepting connections"
  - inputPath: testdata/failed.yaml
    healthStatus:
      status: Degraded
      message: "Storage quota exceeded"
  - inputPath: testdata/failed-without-message.yaml
    healthStatus:
      status: Degraded
      message: "InvalidSpec"
  - inputPath: testdata/stale-status.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the controller to see the latest spec"
  - inputPath: testdata/stale-condition.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the controller to see the latest spec"
  - inputPath: testdata/stale-failure.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the controller to see the latest spec"
  - inputPath: testdata/no-metadata.yaml
    healthStatus:
      status: Healthy
