# Several resources in one text, and the line that a fault is reported on. Written for this project.
cases:
  - name: documents-and-list-items-in-order
    manifest: |
      --- # first
      {apiVersion: v1, kind: Service}
      ---
      ---
      kind: List
      items:
        - {apiVersion: v1, kind: Secret}
        - kind: List
          items: [{apiVersion: v1, kind: PersistentVolumeClaim, status: {phase: Lost}}]
      ...
      {"apiVersion": "v1", "kind": "PodList", "items": [{"status": {"phase": "Pending"}}]}
    want: {statuses: [Healthy, no rule, Degraded, Progressing]}
  - name: dashes-inside-a-scalar-split-nothing
    manifest: |
      apiVersion: v1
      kind: Service
      note: |
        ---
        kind: Pod
    want: {statuses: [Healthy]}
  - name: a-broken-document-spoils-only-itself
    manifest: |
      {apiVersion: v1, kind: Service}
      ---
      kind: Pod
      spec:
        a: 1
       b: 2
      ---
      {apiVersion: v1, kind: Service}
    want: {refused: "did not find expected key", statuses: [Healthy, Healthy]}
    line: 6
  - name: missing-colon
    manifest: "kind: Pod\nspec\n\nstatus: {}\n"
    want: {refused: "could not find expected ':'"}
    line: 2
  - name: unclosed-quote
    manifest: "kind: Pod\na: \"x\nb: 1\nc: 2\n"
    want: {refused: "unexpected end of stream"}
    line: 2
  - name: missing-kind-in-a-json-list
    manifest: |
      {"kind": "List", "metadata": {"a": "items"}, "items": [
        {"apiVersion": "v1", "kind": "Service"},
        {"apiVersion": "v1"}
      ]}
    want: {refused: "Object 'Kind' is missing in '{\"apiVersion\":\"v1\"}'", statuses: [Healthy]}
    line: 3
  - name: first-line-indented-too-far-drops-nothing-in-silence
    manifest: "  kind: Service\napiVersion: v1\n"
    want: {refused: "error converting YAML to JSON"}
    line: 2
  - name: infinity
    manifest: "kind: Pod\na: .inf\n"
    want: {refused: "error converting YAML to JSON: json: unsupported value: +Inf"}
  - name: wrong-type-names-its-field
    manifest: "apiVersion: apps/v1\nkind: Deployment\nspec:\n  replicas: \"3\"\n"
    want: {error: "failed to convert unstructured Deployment to typed: x"}
    finding: rule-error
    line: 4
  - name: generations-beyond-a-float
    manifest: "{apiVersion: apps/v1, kind: DaemonSet, metadata: {generation: 9007199254740993}, status: {observedGeneration: 9007199254740992}}"
    want: {statuses: [Progressing]}
  - name: lua-error-inside-the-block
    config: |
      data:
        resource.customizations: |
          # wildcards
          "*":
            health.lua: &shared |

              local a = 1

              error("here")
    manifest: "kind: Widget"
    want: {error: "<string>:4: here"}
    finding: rule-error
    line: 9
  - name: lua-error-in-a-quoted-script-over-several-lines
    config: |
      data:
        resource.customizations.health.Widget: "local a = \"\u00e9\"\nlocal b\
          \ = 2\n
          error('here')\n"
    manifest: "kind: Widget"
    want: {error: "<string>:3: here"}
    finding: rule-error
    line: 4
  - name: missing-end-is-marked-on-the-last-line
    config: "data:\r\n  resource.customizations.health.Widget: |\r\n    if obj then\r\n      return {}\r\n\r\n  other: x\r\n"
    manifest: "kind: Widget"
    want: {error: "<string> at EOF:   syntax error\n"}
    finding: lua-syntax
    line: 4
  - name: yaml-error-inside-the-block
    config: |
      data:
        resource.customizations: |
          Widget:
            health.lua: a: b
    manifest: "kind: Widget"
    want: {configError: "error converting YAML to JSON: yaml: line 2: mapping values are not allowed in this context"}
    line: 4
  - name: malformed-compare-options
    config: "data:\n  a: b\n  resource.compareoptions: 'ignoreAggregatedRoles: maybe'\n"
    manifest: "kind: Widget"
    want: {refused: "failed to get compare options: "}
    line: 3
