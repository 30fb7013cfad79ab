tests:
  - inputPath: testdata/no-status.yaml
    healthStatus:
      status: Progressing
  - inputPath: testdata/no-health.yaml
    healthStatus:
      status: Progressing
  - inputPath: testdata/empty-health.yaml
    healthStatus:
      status: Progressing
  - inputPath: testdata/healthy.yaml
    healthStatus:
      status: Healthy
  - inputPath: testdata/progressing.yaml
    healthStatus:
      status: Progressing
  - inputPath: testdata/suspended.yaml
    healthStatus:
      status: Suspended
  - inputPath: testdata/degraded.yaml
    healthStatus:
      status: Degraded
      message: "The migration job failed"
  - inputPath: testdata/missing.yaml
    healthStatus:
      status: Missing
  - inputPath: testdata/unknown.yaml
    healthStatus:
      status: Unknown
  - inputPath: testdata/healthy-out-of-sync.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the application to sync"
  - inputPath: testdata/healthy-sync-unknown.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the application to sync"
  - inputPath: testdata/healthy-no-sync-status.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the application to sync"
  - inputPath: testdata/degraded-out-of-sync.yaml
    healthStatus:
      status: Degraded
