# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/stale-generation-wins-over-on-delete.yaml
    healthStatus: {status: Progressing, message: "Waiting for rollout to finish: observed daemon set generation less than desired generation"}
  - inputPath: testdata/on-delete.yaml
    healthStatus: {status: Healthy, message: "daemon set 1 out of 4 new pods have been updated"}
  - inputPath: testdata/pods-not-updated.yaml
    healthStatus: {status: Progressing, message: "Waiting for daemon set \"demo\" rollout to finish: 3 out of 4 new pods have been updated..."}
  - inputPath: testdata/pods-not-available.yaml
    healthStatus: {status: Progressing, message: "Waiting for daemon set \"demo\" rollout to finish: 3 of 4 updated pods are available..."}
  - inputPath: testdata/complete.yaml
    healthStatus: {status: Healthy, message: ""}
