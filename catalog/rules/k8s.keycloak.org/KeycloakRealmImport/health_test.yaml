tests:
  - inputPath: testdata/no-status.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the import to start"
  - inputPath: testdata/all-false.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the import to start"
  - inputPath: testdata/waiting-for-keycloak.yaml
    healthStatus:
      status: Progressing
      message: "Keycloak is not ready yet"
  - inputPath: testdata/started.yaml
    healthStatus:
      status: Progressing
      message: "Import job running"
  - inputPath: testdata/done.yaml
    healthStatus:
      status: Healthy
      message: ""
  - inputPath: testdata/has-errors.yaml
    healthStatus:
      status: Degraded
      message: "Import job failed"
  - inputPath: testdata/done-with-errors.yaml
    healthStatus:
      status: Degraded
      message: "The import has errors"
  - inputPath: testdata/done-and-started.yaml
    healthStatus:
      status: Progressing
      message: "The import is running"
  - inputPath: testdata/boolean-all-false.yaml
    healthStatus:
      status: Progressing
      message: "Waiting for the import to start"
  - inputPath: testdata/boolean-started.yaml
    healthStatus:
      status: Progressing
      message: "Import job running"
  - inputPath: testdata/boolean-done.yaml
    healthStatus:
      status: Healthy
      message: ""
  - inputPath: testdata/boolean-has-errors.yaml
    healthStatus:
      status: Degraded
      message: "Import job failed"
