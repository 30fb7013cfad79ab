# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/waiting-reasons-joined.yaml
    healthStatus: {status: Degraded, message: "one, two, three"}
  - inputPath: testdata/waiting-empty-messages-still-joined.yaml
    healthStatus: {status: Degraded, message: ", "}
  - inputPath: testdata/waiting-reason-not-matched.yaml
    healthStatus: {status: Progressing, message: "starting"}
  - inputPath: testdata/waiting-init-container-ignored.yaml
    healthStatus: {status: Progressing, message: ""}
  - inputPath: testdata/waiting-ignored-when-policy-never.yaml
    healthStatus: {status: Progressing, message: ""}
  - inputPath: testdata/succeeded.yaml
    healthStatus: {status: Healthy, message: "all done"}
  - inputPath: testdata/failed-own-message-wins.yaml
    healthStatus: {status: Degraded, message: "evicted"}
  - inputPath: testdata/failed-container-message-wins-over-oom.yaml
    healthStatus: {status: Degraded, message: "boom"}
  - inputPath: testdata/failed-oom-after-clean-init.yaml
    healthStatus: {status: Degraded, message: "OOMKilled"}
  - inputPath: testdata/failed-init-exit-code-comes-first.yaml
    healthStatus: {status: Degraded, message: "container \"setup\" failed with exit code 2"}
  - inputPath: testdata/failed-without-explanation.yaml
    healthStatus: {status: Degraded, message: ""}
  - inputPath: testdata/running-ready-despite-restart.yaml
    healthStatus: {status: Healthy, message: "serving"}
  - inputPath: testdata/running-not-ready-after-restart.yaml
    healthStatus: {status: Degraded, message: "restarted"}
  - inputPath: testdata/running-only-first-ready-condition-counts.yaml
    healthStatus: {status: Progressing, message: "warming up"}
  - inputPath: testdata/running-ready-policy-never.yaml
    healthStatus: {status: Progressing, message: ""}
  - inputPath: testdata/running-policy-on-failure.yaml
    healthStatus: {status: Progressing, message: "retrying"}
  - inputPath: testdata/running-restart-policy-not-defaulted.yaml
    healthStatus: {status: Unknown, message: ""}
  - inputPath: testdata/other-phase.yaml
    healthStatus: {status: Unknown, message: "node lost"}
