# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/paused-wins-over-stale-generation.yaml
    healthStatus: {status: Suspended, message: "Deployment is paused"}
  - inputPath: testdata/stale-generation-wins-over-deadline.yaml
    healthStatus: {status: Progressing, message: "Waiting for rollout to finish: observed deployment generation less than desired generation"}
  - inputPath: testdata/deadline-exceeded-whatever-condition-status.yaml
    healthStatus: {status: Degraded, message: "Deployment \"demo\" exceeded its progress deadline"}
  - inputPath: testdata/deadline-name-is-go-quoted.yaml
    healthStatus: {status: Degraded, message: "Deployment \"café \\\"a\\\\b\\\"\" exceeded its progress deadline"}
  - inputPath: testdata/only-first-progressing-condition-counts.yaml
    healthStatus: {status: Healthy, message: ""}
  - inputPath: testdata/rollout-not-finished.yaml
    healthStatus: {status: Progressing, message: "Waiting for rollout to finish: 2 out of 3 new replicas have been updated..."}
  - inputPath: testdata/old-replicas-remain.yaml
    healthStatus: {status: Progressing, message: "Waiting for rollout to finish: 2 old replicas are pending termination..."}
  - inputPath: testdata/updated-replicas-not-available.yaml
    healthStatus: {status: Progressing, message: "Waiting for rollout to finish: 2 of 3 updated replicas are available..."}
  - inputPath: testdata/complete-with-observed-generation-ahead.yaml
    healthStatus: {status: Healthy, message: ""}
  - inputPath: testdata/replicas-not-defaulted-to-one.yaml
    healthStatus: {status: Healthy, message: ""}
  - inputPath: testdata/integer-wraps-at-32-bits.yaml
    healthStatus: {status: Progressing, message: "Waiting for rollout to finish: 0 out of 2 new replicas have been updated..."}
  - inputPath: testdata/nulls-and-unknown-keys-ignored.yaml
    healthStatus: {status: Healthy, message: ""}
