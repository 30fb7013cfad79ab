# Inputs written for this project. Results recorded from Argo CD v3.5.1.
tests:
  - inputPath: testdata/not-a-load-balancer.yaml
    healthStatus: {status: Healthy, message: ""}
  - inputPath: testdata/load-balancer-without-address.yaml
    healthStatus: {status: Progressing, message: ""}
  - inputPath: testdata/load-balancer-with-empty-entry.yaml
    healthStatus: {status: Healthy, message: ""}
