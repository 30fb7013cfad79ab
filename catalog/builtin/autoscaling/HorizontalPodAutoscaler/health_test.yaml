# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/v2-no-conditions.yaml
    healthStatus: {status: Progressing, message: "Waiting to Autoscale"}
  - inputPath: testdata/v2-failed-get-scale-first-degraded-wins.yaml
    healthStatus: {status: Degraded, message: "one"}
  - inputPath: testdata/v2-failed-update-scale-even-when-true.yaml
    healthStatus: {status: Degraded, message: "cannot update"}
  - inputPath: testdata/v2-failed-get-resource-metric.yaml
    healthStatus: {status: Degraded, message: "cannot scale"}
  - inputPath: testdata/v2-failed-get-object-metric.yaml
    healthStatus: {status: Degraded, message: "cannot scale"}
  - inputPath: testdata/v2-failed-get-pods-metric.yaml
    healthStatus: {status: Degraded, message: "cannot scale"}
  - inputPath: testdata/v2-failed-get-external-metric.yaml
    healthStatus: {status: Degraded, message: "cannot scale"}
  - inputPath: testdata/v2-failed-compute-metrics-replicas.yaml
    healthStatus: {status: Degraded, message: "cannot scale"}
  - inputPath: testdata/v2-invalid-selector.yaml
    healthStatus: {status: Degraded, message: "cannot scale"}
  - inputPath: testdata/v2-container-metric-failure-is-healthy.yaml
    healthStatus: {status: Healthy, message: "scale read"}
  - inputPath: testdata/v2-first-healthy-condition-wins.yaml
    healthStatus: {status: Healthy, message: "at maximum"}
  - inputPath: testdata/v2-no-condition-matches.yaml
    healthStatus: {status: Progressing, message: "Waiting to Autoscale"}
  - inputPath: testdata/v1-status-conditions-ignored.yaml
    healthStatus: {status: Progressing, message: "Waiting to Autoscale"}
  - inputPath: testdata/v1-annotation-healthy-keys-in-any-case.yaml
    healthStatus: {status: Healthy, message: "scale read"}
  - inputPath: testdata/v1-annotation-degraded.yaml
    healthStatus: {status: Degraded, message: "no cpu samples"}
  - inputPath: testdata/v1-annotation-empty-list.yaml
    healthStatus: {status: Progressing, message: "Waiting to Autoscale"}
