# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/observed-generation-zero.yaml
    healthStatus: {status: Progressing, message: "Waiting for statefulset spec update to be observed..."}
  - inputPath: testdata/stale-generation.yaml
    healthStatus: {status: Progressing, message: "Waiting for statefulset spec update to be observed..."}
  - inputPath: testdata/pods-not-ready-wins-over-on-delete.yaml
    healthStatus: {status: Progressing, message: "Waiting for 3 pods to be ready..."}
  - inputPath: testdata/partition-not-reached.yaml
    healthStatus: {status: Progressing, message: "Waiting for partitioned roll out to finish: 2 out of 3 new pods have been updated..."}
  - inputPath: testdata/partition-just-reached.yaml
    healthStatus: {status: Healthy, message: "partitioned roll out complete: 3 new pods have been updated..."}
  - inputPath: testdata/partition-zero-counts-as-set.yaml
    healthStatus: {status: Progressing, message: "Waiting for partitioned roll out to finish: 1 out of 2 new pods have been updated..."}
  - inputPath: testdata/empty-rolling-update-block-is-complete.yaml
    healthStatus: {status: Healthy, message: "partitioned roll out complete: 0 new pods have been updated..."}
  - inputPath: testdata/partition-without-replicas.yaml
    healthStatus: {status: Healthy, message: "partitioned roll out complete: 0 new pods have been updated..."}
  - inputPath: testdata/on-delete.yaml
    healthStatus: {status: Healthy, message: "statefulset has 3 ready pods"}
  - inputPath: testdata/null-rolling-update-block-compares-revisions.yaml
    healthStatus: {status: Progressing, message: "waiting for statefulset rolling update to complete 1 pods at revision demo-b..."}
  - inputPath: testdata/partition-ignored-without-strategy-type.yaml
    healthStatus: {status: Healthy, message: "statefulset rolling update complete 3 pods at revision demo-a..."}
  - inputPath: testdata/no-revisions-is-complete.yaml
    healthStatus: {status: Healthy, message: "statefulset rolling update complete 0 pods at revision ..."}
