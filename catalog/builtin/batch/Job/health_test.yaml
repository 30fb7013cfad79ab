# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/spec-suspend-and-counters-ignored.yaml
    healthStatus: {status: Progressing, message: ""}
  - inputPath: testdata/other-conditions-ignored.yaml
    healthStatus: {status: Progressing, message: ""}
  - inputPath: testdata/complete.yaml
    healthStatus: {status: Healthy, message: "finished"}
  - inputPath: testdata/complete-false-is-still-healthy.yaml
    healthStatus: {status: Healthy, message: "not yet"}
  - inputPath: testdata/last-failed-message-wins-even-when-false.yaml
    healthStatus: {status: Degraded, message: "two"}
  - inputPath: testdata/failed-wins-over-suspended.yaml
    healthStatus: {status: Degraded, message: "out of retries"}
  - inputPath: testdata/suspended-drops-message-and-beats-complete.yaml
    healthStatus: {status: Suspended, message: ""}
  - inputPath: testdata/resumed-is-healthy.yaml
    healthStatus: {status: Healthy, message: "resumed"}
  - inputPath: testdata/healthy-message-is-from-last-condition.yaml
    healthStatus: {status: Healthy, message: "resumed"}
