tests:
  - inputPath: testdata/no-status.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the controller to report a phase"
  - inputPath: testdata/provisioning.yaml
    healthStatus:
      status: Progressing
      message: "Phase is Provisioning"
  - inputPath: testdata/ready.yaml
    healthStatus:
      status: Healthy
  - inputPath: testdata/failed.yaml
    healthStatus:
      status: Degraded
      message: "DiskFull"
  - inputPath: testdata/failed-without-reason.yaml
    healthStatus:
      status: Degraded
      message: "Failed without a reason"
  - inputPath: testdata/paused.yaml
    healthStatus:
      status: Suspended
      message: "Paused"
  - inputPath: testdata/paused-after-failure.yaml
    healthStatus:
      status: Suspended
      message: "Paused"
  - inputPath: testdata/kind-only.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the controller to report a phase"
