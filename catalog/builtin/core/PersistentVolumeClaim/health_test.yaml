# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/bound.yaml
    healthStatus: {status: Healthy, message: ""}
  - inputPath: testdata/pending.yaml
    healthStatus: {status: Progressing, message: ""}
  - inputPath: testdata/lost.yaml
    healthStatus: {status: Degraded, message: ""}
  - inputPath: testdata/phase-is-case-sensitive.yaml
    healthStatus: {status: Unknown, message: ""}
