# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/stale-generation-wins-over-failure.yaml
    healthStatus: {status: Progressing, message: "Waiting for rollout to finish: observed replica set generation less than desired generation"}
  - inputPath: testdata/replica-failure.yaml
    healthStatus: {status: Degraded, message: "quota used up"}
  - inputPath: testdata/only-first-failure-condition-counts.yaml
    healthStatus: {status: Healthy, message: ""}
  - inputPath: testdata/ready-but-not-available.yaml
    healthStatus: {status: Progressing, message: "Waiting for rollout to finish: 1 out of 2 new replicas are available..."}
  - inputPath: testdata/replicas-not-defaulted-to-one.yaml
    healthStatus: {status: Healthy, message: ""}
