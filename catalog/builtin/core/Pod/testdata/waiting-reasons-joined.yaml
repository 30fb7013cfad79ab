apiVersion: v1
kind: Pod
metadata:
  name: demo
spec:
  restartPolicy: Always
status:
  phase: Pending
  containerStatuses:
    - name: a
      state:
        waiting:
          reason: ErrImagePull
          message: one
    - name: b
      state:
        waiting:
          reason: ContainerCreating
          message: skipped
    - name: c
      state:
        waiting:
          reason: CreateContainerConfigError
          message: two
    - name: d
      state:
        waiting:
          reason: CrashLoopBackOff
          message: three
