# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/pending.yaml
    healthStatus: {status: Progressing, message: "step note"}
  - inputPath: testdata/running.yaml
    healthStatus: {status: Progressing, message: "step note"}
  - inputPath: testdata/succeeded.yaml
    healthStatus: {status: Healthy, message: "step note"}
  - inputPath: testdata/failed.yaml
    healthStatus: {status: Degraded, message: "step note"}
  - inputPath: testdata/error.yaml
    healthStatus: {status: Degraded, message: "step note"}
  - inputPath: testdata/other-phase-any-version.yaml
    healthStatus: {status: Unknown, message: "step note"}
  - inputPath: testdata/non-string-fields-read-as-empty.yaml
    healthStatus: {status: Progressing, message: ""}
