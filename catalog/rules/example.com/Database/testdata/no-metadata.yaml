apiVersion: example.com/v1
kind: Database
status:
  observedGeneration: 2
  conditions:
    - type: Ready
      status: "True"
