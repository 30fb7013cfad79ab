apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: demo
