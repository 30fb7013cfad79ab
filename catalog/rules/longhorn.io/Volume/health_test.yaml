tests:
  - inputPath: testdata/no-status.yaml
    healthStatus:
      status: Progressing
      message: "Volume is waiting for a state, robustness unknown"
  - inputPath: testdata/empty-state.yaml
    healthStatus:
      status: Progressing
      message: "Volume is waiting for a state, robustness unknown"
  - inputPath: testdata/creating.yaml
    healthStatus:
      status: Progressing
      message: "Volume is creating, robustness unknown"
  - inputPath: testdata/attaching.yaml
    healthStatus:
      status: Progressing
      message: "Volume is attaching, robustness unknown"
  - inputPath: testdata/detaching.yaml
    healthStatus:
      status: Progressing
      message: "Volume is detaching, robustness healthy"
  - inputPath: testdata/deleting.yaml
    healthStatus:
      status: Progressing
      message: "Volume is deleting, robustness unknown"
  - inputPath: testdata/attached-healthy.yaml
    healthStatus:
      status: Healthy
      message: "Volume is attached, robustness healthy"
  - inputPath: testdata/attached-unknown.yaml
    healthStatus:
      status: Progressing
      message: "Volume is attached, robustness unknown"
  - inputPath: testdata/detached-idle.yaml
    healthStatus:
      status: Healthy
      message: "Volume is detached, robustness unknown"
  - inputPath: testdata/attached-degraded.yaml
    healthStatus:
      status: Degraded
      message: "Volume is attached, robustness degraded"
  - inputPath: testdata/detached-faulted.yaml
    healthStatus:
      status: Degraded
      message: "Volume is detached, robustness faulted"
  - inputPath: testdata/detached-degraded.yaml
    healthStatus:
      status: Degraded
      message: "Volume is detached, robustness degraded"
  - inputPath: testdata/unscheduled.yaml
    healthStatus:
      status: Degraded
      message: "Volume is detached, robustness unknown: No disk has enough space"
  - inputPath: testdata/unscheduled-older-release.yaml
    healthStatus:
      status: Degraded
      message: "Volume is attached, robustness healthy: ReplicaSchedulingFailure"
  - inputPath: testdata/restoring.yaml
    healthStatus:
      status: Progressing
      message: "Volume is attached, robustness healthy: RestoreInProgress"
  - inputPath: testdata/restoring-detached.yaml
    healthStatus:
      status: Progressing
      message: "Volume is detached, robustness unknown: RestoreInProgress"
  - inputPath: testdata/restoring-degraded.yaml
    healthStatus:
      status: Degraded
      message: "Volume is attached, robustness degraded"
  - inputPath: testdata/restore-failure.yaml
    healthStatus:
      status: Degraded
      message: "Volume is detached, robustness unknown: The backup could not be read"
  - inputPath: testdata/restore-failure-and-unscheduled.yaml
    healthStatus:
      status: Degraded
      message: "Volume is detached, robustness faulted: The backup could not be read"
  - inputPath: testdata/unscheduled-while-creating.yaml
    healthStatus:
      status: Degraded
      message: "Volume is creating, robustness unknown: Replicas cannot be scheduled"
