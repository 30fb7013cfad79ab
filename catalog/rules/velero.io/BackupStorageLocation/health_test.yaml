tests:
  - inputPath: testdata/no-status.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for Velero to validate the location"
  - inputPath: testdata/empty-status.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for Velero to validate the location"
  - inputPath: testdata/empty-phase.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for Velero to validate the location"
  - inputPath: testdata/available.yaml
    healthStatus:
      status: Healthy
      message: ""
  - inputPath: testdata/unavailable.yaml
    healthStatus:
      status: Degraded
      message: "Access to bucket shop-backups was denied"
  - inputPath: testdata/unavailable-without-message.yaml
    healthStatus:
      status: Degraded
      message: "The location is unavailable"
  - inputPath: testdata/unrecognized-phase.yaml
    healthStatus:
      status: Progressing
      message: "Phase is SomethingNew"
