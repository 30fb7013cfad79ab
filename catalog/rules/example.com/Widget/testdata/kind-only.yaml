apiVersion: example.com/v1
kind: Widget
