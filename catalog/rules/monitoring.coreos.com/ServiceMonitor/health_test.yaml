tests:
  - inputPath: testdata/no-status.yaml
    healthStatus:
      status: Healthy
      message: "No binding is reported"
  - inputPath: testdata/no-bindings.yaml
    healthStatus:
      status: Healthy
      message: "No binding is reported"
  - inputPath: testdata/accepted.yaml
    healthStatus:
      status: Healthy
      message: "Accepted in every binding"
  - inputPath: testdata/accepted-without-generation.yaml
    healthStatus:
      status: Healthy
      message: "Accepted in every binding"
  - inputPath: testdata/stale-in-one-binding.yaml
    healthStatus:
      status: Progressing
      message: "long-term: Waiting for the operator to see the latest spec"
  - inputPath: testdata/stale-refusal.yaml
    healthStatus:
      status: Progressing
      message: "main: Waiting for the operator to see the latest spec"
  - inputPath: testdata/binding-without-conditions.yaml
    healthStatus:
      status: Progressing
      message: "long-term: Waiting for the Accepted condition"
  - inputPath: testdata/accepted-unknown.yaml
    healthStatus:
      status: Progressing
      message: "main: Waiting for the Accepted condition"
  - inputPath: testdata/refused-in-one-binding.yaml
    healthStatus:
      status: Degraded
      message: "long-term: The scrape timeout is longer than the interval"
  - inputPath: testdata/refused-beside-stale-binding.yaml
    healthStatus:
      status: Degraded
      message: "long-term: The scrape timeout is longer than the interval"
  - inputPath: testdata/refused-without-message.yaml
    healthStatus:
      status: Degraded
      message: "main: InvalidConfiguration"
  - inputPath: testdata/refused-without-reason.yaml
    healthStatus:
      status: Degraded
      message: "main: Not accepted"
