# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/available.yaml
    healthStatus: {status: Healthy, message: "Passed: checks ok"}
  - inputPath: testdata/v1beta1-only-first-available-counts.yaml
    healthStatus: {status: Progressing, message: "MissingEndpoints: no backends"}
  - inputPath: testdata/empty-reason-and-message.yaml
    healthStatus: {status: Healthy, message: ": "}
  - inputPath: testdata/no-available-condition.yaml
    healthStatus: {status: Progressing, message: "Waiting to be processed"}
