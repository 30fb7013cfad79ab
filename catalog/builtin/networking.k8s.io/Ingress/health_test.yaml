# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/no-status.yaml
    healthStatus: {status: Progressing, message: ""}
  - inputPath: testdata/with-address.yaml
    healthStatus: {status: Healthy, message: ""}
  - inputPath: testdata/extensions-group-empty-list.yaml
    healthStatus: {status: Progressing, message: ""}
  - inputPath: testdata/any-version-and-any-entry.yaml
    healthStatus: {status: Healthy, message: ""}
  - inputPath: testdata/map-instead-of-list-is-no-error.yaml
    healthStatus: {status: Progressing, message: ""}
