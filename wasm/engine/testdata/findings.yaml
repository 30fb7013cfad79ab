# For each finding, inputs that must raise it and inputs that must not. fixed is the answer after its edits. Written for this project.
cases:
  - name: key-near-miss-plural
    config: |
      data:
        resource.customizations.health.store.example.com_Caches: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 2
    severity: warning
    says: plural
    fixed: Healthy
  - name: key-near-miss-case
    config: |
      data:
        resource.customizations.health.store.example.com_cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 2
    severity: warning
    says: letter case
    fixed: Healthy
  - name: key-near-miss-dot
    config: |
      data:
        resource.customizations.health.store.example.com.Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 2
    severity: warning
    says: then one _
    fixed: Healthy
  - name: key-near-miss-version
    config: |
      data:
        resource.customizations.health.store.example.com.v1_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 2
    severity: warning
    says: no version
    fixed: Healthy
  - name: key-near-miss-typo-in-group
    config: |
      data:
        resource.customizations.health.store.exmaple.com_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 2
    severity: warning
    says: names the group
    fixed: Healthy
  - name: key-near-miss-typo-in-kind
    config: |
      data:
        resource.customizations.health.store.example.com_Cahce: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 2
    severity: warning
    says: spells the kind
    fixed: Healthy
  - name: key-near-miss-no-group
    config: |
      data:
        resource.customizations.health.Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 2
    severity: warning
    says: leaves out
    fixed: Healthy
  - name: key-near-miss-crd-name
    config: |
      data:
        resource.customizations.health.caches.store.example.com: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 2
    severity: warning
    says: plural
    fixed: Healthy
  - name: key-near-miss-short-group
    config: |
      data:
        resource.customizations.health.example.com_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 2
    severity: warning
    says: names the group
    fixed: Healthy
  - name: key-near-miss-other-ending
    config: |
      data:
        resource.customizations.health.store.example.io_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 2
    severity: warning
    says: names the group
    fixed: Healthy
  - name: key-near-miss-stem
    config: |
      data:
        resource.customization.health.store.example.com_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 2
    fixed: Healthy
  - name: key-near-miss-version-between-underscores
    config: |
      data:
        resource.customizations.health.store.example.com_v1_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    want: {refused: group kind should be}
    finding: key-near-miss
    line: 2
    fixed: Healthy
  - name: key-near-miss-in-the-block
    config: |
      data:
        resource.customizations: |
          store.example.com_Cache:
            health.lua: return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 3
    fixed: Healthy
  - name: key-near-miss-with-its-flag
    config: |
      data:
        resource.customizations.health.store.example.com_Caches: |
          return {status = ("h"):upper() .. "ealthy"}
        resource.customizations.useOpenLibs.store.example.com_Caches: "true"
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    fixed: Healthy
  - name: key-near-miss-in-the-operator
    config: |
      kind: ArgoCD
      spec:
        resourceHealthChecks:
        - group: store.example.com/v1
          kind: Caches # note
          check: return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    line: 4
    fixed: Healthy
  - name: key-near-miss-pattern-needs-a-subdomain
    config: |
      data:
        resource.customizations: |
          "*.store.example.com/*":
            health.lua: return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    says: subdomain
  - name: key-near-miss-plural-version
    config: |
      kind: CustomHealth
      spec:
        group: store.example.com
        version: v2
        kind: Cache
        script: healthStatus = {status = "Paused"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: key-near-miss
    says: version v2
    fixed: Paused
  - name: key-near-miss-not-for-another-kind
    config: |
      data:
        resource.customizations.health.store.example.com_CachePool: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: key-near-miss
  - name: key-near-miss-not-for-a-kind-that-is-in-the-paste
    config: |
      data:
        resource.customizations.health.store.example.com_Caches: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
      ---
      apiVersion: store.example.com/v1
      kind: Caches
      metadata: {name: a}
      status: {phase: Up}
    absent: key-near-miss
  - name: key-near-miss-not-for-a-core-kinds-namesake
    config: |
      data:
        resource.customizations.health.serving.knative.dev_Service: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: v1
      kind: Service
      metadata: {name: a}
      status: {phase: Up}
    absent: key-near-miss
  - name: key-near-miss-not-for-the-core-kind
    config: |
      data:
        resource.customizations.health.Service: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: serving.knative.dev/v1
      kind: Service
      metadata: {name: a}
      status: {phase: Up}
    absent: key-near-miss
  - name: key-near-miss-not-for-a-sibling-product
    config: |
      data:
        resource.customizations.health.eks.aws.example.io_Cluster: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: ecs.aws.example.io/v1
      kind: Cluster
      metadata: {name: a}
      status: {phase: Up}
    absent: key-near-miss
  - name: rule-outside-data-under-metadata
    config: |
      kind: ConfigMap
      metadata:
        name: argocd-cm
        resource.customizations.health.store.example.com_Cache: return {status = "Healthy"}
      data:
        a: b
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: rule-outside-data
    line: 4
    severity: error
    fixed: Healthy
  - name: rule-outside-data-without-data
    config: |
      kind: ConfigMap
      metadata: {name: argocd-cm}
      resource.customizations.health.store.example.com_Cache: |
        return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: rule-outside-data
    line: 3
    fixed: Healthy
  - name: rule-outside-data-after-empty-data
    config: |
      kind: ConfigMap
      data:
      resource.customizations.health.store.example.com_Cache: |
        return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: rule-outside-data
    line: 3
    fixed: Healthy
  - name: rule-outside-data-not-for-a-fragment
    config: 'resource.customizations.health.store.example.com_Cache: return {status = "Healthy"}'
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: rule-outside-data
  - name: mixed-key-styles-under-a-key-without-kind
    config: |
      data:
        resource.customizations.health: |
          store.example.com/Cache:
            health.lua: |
              return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: mixed-key-styles
    line: 2
    severity: error
    fixed: Healthy
  - name: mixed-key-styles-under-a-kinds-key
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          store.example.com/Cache:
            health.lua: |
              return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: mixed-key-styles
    fixed: Healthy
  - name: mixed-key-styles-as-a-map
    config: |
      data:
        resource.customizations.health.store.example.com_Cache:
          health.lua: return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    want: {refused: holds only strings}
    finding: mixed-key-styles
  - name: mixed-key-styles-not-for-a-comment
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          -- was health.lua: in the block
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: mixed-key-styles
  - name: illegal-configmap-key-slash
    config: |
      data:
        resource.customizations.health.store.example.com/Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: illegal-configmap-key
    line: 2
    severity: error
    fixed: Healthy
  - name: illegal-configmap-key-beside-a-block
    config: |
      data:
        resource.customizations.health.*.example.com_*: |
          return {status = "Healthy"}
        resource.customizations: |
          Other:
            health.lua: return {}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: illegal-configmap-key
    fixed: Healthy
  - name: illegal-configmap-key-not-for-all
    config: |
      data:
        resource.customizations.health.all: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: illegal-configmap-key
  - name: wildcard-unquoted-alias-like
    config: |
      data:
        resource.customizations: |
          Other: {}
          *example.com/*:
            health.lua: return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    want: {refused: error converting}
    finding: wildcard-unquoted
    line: 4
    severity: error
    fixed: Healthy
  - name: wildcard-unquoted-not-for-a-trailing-star
    config: |
      data:
        resource.customizations: |
          store.example.com/*:
            health.lua: return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: wildcard-unquoted
  - name: wildcard-overlap-with-all
    config: |
      data:
        resource.customizations: |
          "*/Cache":
            health.lua: return {status = "Healthy"}
        resource.customizations.health.all: return {}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: wildcard-overlap
    severity: warning
  - name: wildcard-overlap-not-for-an-exact-rule
    config: |
      data:
        resource.customizations: |
          "*/Cache":
            health.lua: return {status = "Healthy"}
        resource.customizations.health.all: return {}
        resource.customizations.health.store.example.com_Cache: return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: wildcard-overlap
  - name: lua-syntax-hash
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          local a = #"!="
          # note
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: lua-syntax
    line: 4
    severity: error
    says: starts with --
    fixed: Healthy
  - name: lua-syntax-hash-without-space
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          #note here
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: lua-syntax
    line: 3
    severity: error
    says: starts with --
    fixed: Healthy
  - name: lua-syntax-slashes
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          // note
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: lua-syntax
    line: 3
    severity: error
    says: starts with --
    fixed: Healthy
  - name: lua-syntax-typographic
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = “Healthy”}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: lua-syntax
    line: 3
    severity: error
    says: typographic
    fixed: Healthy
  - name: lua-syntax-ampersands
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          if obj && obj.status then return {status = "Healthy"} end
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: lua-syntax
    line: 3
    severity: error
    says: '"and"'
    fixed: Healthy
  - name: lua-syntax-bang
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          if !obj.spec then return {status = "Healthy"} end
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: lua-syntax
    line: 3
    severity: error
    says: '"not"'
    fixed: Healthy
  - name: lua-syntax-assignment
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          if obj.kind = "Cache" then return {status = "Healthy"} end
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: lua-syntax
    line: 3
    severity: error
    says: ==
    fixed: Healthy
  - name: lua-syntax-else-if
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          if obj.spec then
            return {}
          else if obj.status then
            return {status = "Healthy"}
          end
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: lua-syntax
    line: 7
    severity: error
    says: '"end" is missing'
    fixed: Healthy
  - name: lua-syntax-missing-end
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          for _ in pairs(obj) do
            if obj.a then
              x = 1
          end
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: lua-syntax
    says: if obj.a then
  - name: lua-syntax-missing-then
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          if obj.a
            return {status = "Healthy"}
          end
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: lua-syntax
    line: 3
    says: no "then"
  - name: lua-syntax-in-an-unused-rule
    config: |
      data:
        resource.customizations.health.Other: |
          if a != b then end
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: lua-syntax
    line: 3
  - name: lua-syntax-not-for-strings-and-comments
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          -- a != b
          return {status = "Healthy", message = "# != “"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: lua-syntax
  - name: unrendered-template-in-a-string
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy", message = "{{ .Release.Name }}"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: unrendered-template
    line: 3
    severity: error
  - name: unrendered-template-around-a-key
    config: |
      data:
        {{- if .Values.cache }}
        resource.customizations.health.store.example.com_Cache: return {status = "Healthy"}
        {{- end }}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    want: {refused: error converting}
    finding: unrendered-template
    line: 2
  - name: unrendered-template-not-for-nested-tables
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          local t = {{ a = 1 }, {.5}}
          local u = {{1}}
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: unrendered-template
  - name: folded-script-trailing-comment
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: >-
          local s = "Progressing" -- the default
          s = "Healthy"

          return {status = s}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: folded-script
    line: 2
    severity: warning
    fixed: Healthy
  - name: folded-script-harmless
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: >
          local s = "Healthy"
          return {status = s}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: folded-script
    severity: info
    fixed: Healthy
  - name: folded-script-not-for-one-line
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: >
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: folded-script
  - name: needs-open-libs-math
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy", message = "" .. math.floor(1.5)}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: needs-open-libs
    line: 3
    severity: error
    says: math library
    fixed: Healthy
  - name: needs-open-libs-method
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy", message = obj.kind:lower()}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: needs-open-libs
    says: string library
    fixed: Healthy
  - name: needs-open-libs-flag-is-false
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy", message = "" .. math.floor(1.5)}
        resource.customizations.useOpenLibs.store.example.com_Cache: "false"
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: needs-open-libs
    fixed: Healthy
  - name: needs-open-libs-in-the-block
    config: |
      data:
        resource.customizations: |
          "*/Cache":
            health.lua: return {status = "Healthy", message = "" .. math.floor(1.5)}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: needs-open-libs
    fixed: Healthy
  - name: needs-open-libs-bare
    config: 'return {status = "Healthy", message = "" .. math.floor(1.5)}

      '
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: needs-open-libs
    fixed: Healthy
  - name: needs-open-libs-in-helm
    config: |
      configs:
        cm:
          resource.customizations.health.store.example.com_Cache: return {status = "Healthy", message = "" .. math.floor(1.5)}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: needs-open-libs
    fixed: Healthy
  - name: needs-open-libs-unreached
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          if obj.spec then return {status = string.upper("x")} end
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: needs-open-libs
    severity: info
    fixed: Healthy
  - name: needs-open-libs-not-for-a-field-of-that-name
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = obj.status.os.time}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: needs-open-libs
  - name: needs-open-libs-not-for-the-small-os
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          local os = require("os")
          return {status = "Healthy", message = os.date("%Y")}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: needs-open-libs
  - name: nil-field-no-status
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          if obj.status.phase == "Up" then return {status = "Healthy"} end
          return {status = "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
    finding: nil-field
    line: 3
    severity: error
    says: status is absent
    fixed: Progressing
  - name: nil-field-misspelt
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          if obj.status.readyReplica > 0 then return {status = "Healthy"} end
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {readyReplicas: 1}
    finding: nil-field
    says: status.readyReplicas
    fixed: Healthy
  - name: nil-field-read-earlier
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          local why = obj.status.reason
          if obj.status.paused then return {status = "Suspended"} end
          return {status = "Healthy", message = "x" .. why}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: nil-field
    line: 5
    says: status.reason is absent
  - name: nil-field-length
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = #obj.status.items > 0 and "Healthy" or "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: nil-field
    says: status.items
  - name: nil-field-only-in-a-probe
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy", message = obj.status.phase}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: nil-field
    severity: info
    says: With no status yet
    fixed: Healthy
  - name: nil-field-not-for-a-misspelt-variable
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          local absent = obj.spec
          return {status = hs.status}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: nil-field
  - name: no-status-returned-forgotten-return
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          hs = {}
          hs.status = "Healthy"
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: no-status-returned
    severity: warning
    says: returns nothing
    fixed: Healthy
  - name: no-status-returned-number-as-message
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy", message = 3}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: no-status-returned
    says: is a number
  - name: no-status-returned-not-for-an-empty-message
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: no-status-returned
  - name: invalid-status-lower-case
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          if obj.status.phase == "healthy" then return {status = "healthy"} end
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: healthy}
    finding: invalid-status
    severity: error
    says: '"healthy"'
    fixed: Healthy
  - name: invalid-status-only-a-message
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {message = "hi"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: invalid-status
    says: '{"message":"hi"}'
  - name: invalid-status-not-for-unknown
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Unknown", message = "Lua returned an invalid health status"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: invalid-status
  - name: stale-generation-condition
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          for _, c in ipairs((obj.status or {}).conditions or {}) do
            if c.type == "Ready" and c.status == "True" then return {status = "Healthy"} end
          end
          return {status = "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a, generation: 3}
      status: {observedGeneration: 3, conditions: [{type: Ready, status: "True", observedGeneration: 2}]}
    finding: stale-generation
    severity: warning
    says: generation 2
  - name: stale-generation-only-in-a-probe
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a, generation: 3}
      status: {observedGeneration: 3}
    finding: stale-generation
    severity: info
  - name: stale-generation-not-for-an-unused-condition
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          for _, c in ipairs((obj.status or {}).conditions or {}) do
            if c.type == "Ready" and c.status == "True" then return {status = "Healthy"} end
          end
          return {status = "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a, generation: 3}
      status: {conditions: [{type: Other, status: "True", observedGeneration: 1}, {type: Ready, status: "True"}]}
    absent: stale-generation
  - name: condition-order-last-wins
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          local s = "Progressing"
          for _, c in ipairs((obj.status or {}).conditions or {}) do
            if c.type == "Failed" and c.status == "True" then s = "Degraded" end
            if c.type == "Ready" and c.status == "True" then s = "Healthy" end
          end
          return {status = s}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {conditions: [{type: Failed, status: "True"}, {type: Other, status: "True"}, {type: Ready, status: "True"}]}
    finding: condition-order
    severity: warning
  - name: condition-order-only-in-a-probe
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          local s = "Progressing"
          for _, c in ipairs((obj.status or {}).conditions or {}) do
            if c.type == "Failed" and c.status == "True" then s = "Degraded" end
            if c.type == "Ready" and c.status == "True" then s = "Healthy" end
          end
          return {status = s}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {conditions: [{type: Failed, status: "False"}, {type: Ready, status: "True"}]}
    finding: condition-order
    severity: info
    says: With Failed=True
  - name: condition-order-not-for-a-history
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          local s = "Progressing"
          for _, c in ipairs((obj.status or {}).conditions or {}) do
            if c.type == "Failed" and c.status == "True" then s = "Degraded" end
            if c.type == "Ready" and c.status == "True" then s = "Healthy" end
          end
          return {status = s}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {conditions: [{type: Ready, status: "True"}, {type: Failed, status: "True"}, {type: Ready, status: "True"}]}
    absent: condition-order
  - name: condition-order-not-for-one-condition-of-several
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          for _, c in ipairs((obj.status or {}).conditions or {}) do
            if c.type == "Ready" and c.status == "True" then return {status = "Healthy"} end
          end
          return {status = "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {conditions: [{type: Other, status: "False"}, {type: Ready, status: "True"}]}
    absent: condition-order
  - name: healthy-despite-signal-condition
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          for _, c in ipairs((obj.status or {}).conditions or {}) do
            if c.type == "Ready" and c.status == "True" then return {status = "Healthy"} end
          end
          return {status = "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {conditions: [{type: Ready, status: "True"}, {type: Synced, status: "False"}]}
    finding: healthy-despite-signal
    severity: warning
    says: Synced=False
  - name: healthy-despite-signal-phase
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Failed}
    finding: healthy-despite-signal
    line: 4
    says: status.phase
  - name: healthy-despite-signal-not-for-a-field-that-was-read
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy", message = (obj.status or {}).phase}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Pending}
    absent: healthy-despite-signal
  - name: healthy-despite-signal-not-for-good-news
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Running, lastResult: {state: Failed}, conditions: [{type: Degraded, status: "False"}, {type: NoErrors, status: "True"}]}
    absent: healthy-despite-signal
  - name: degraded-too-early-no-status
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = (obj.status or {}).phase == "Up" and "Healthy" or "Degraded"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
    finding: degraded-too-early
    severity: warning
    says: no status yet
  - name: degraded-too-early-phase
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = (obj.status or {}).phase == "Up" and "Healthy" or "Degraded"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Provisioning}
    finding: degraded-too-early
    severity: warning
    says: Provisioning
  - name: degraded-too-early-only-in-a-probe
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = (obj.status or {}).phase == "Up" and "Healthy" or "Degraded"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: degraded-too-early
    severity: info
  - name: degraded-too-early-not-for-a-failure
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = (obj.status or {}).phase == "Up" and "Healthy" or "Degraded"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Failed}
    absent: degraded-too-early
  - name: degraded-too-early-not-for-a-bad-spec
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = obj.spec.size < 0 and "Degraded" or "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      spec: {size: -1}
    absent: degraded-too-early
  - name: replaces-built-in-wildcard-over-a-script
    config: |
      data:
        resource.customizations.health.all: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: cert-manager.io/v1
      kind: Certificate
      metadata: {name: a}
      status: {phase: Up}
    finding: replaces-built-in
    severity: info
    says: would answer Progressing
  - name: replaces-built-in-not-for-a-kind-without-one
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: replaces-built-in
  - name: no-rule-for-kind-phase
    config: ''
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Serving}
    finding: no-rule-for-kind
    severity: info
    fixed: Healthy
  - name: no-rule-for-kind-failed-state
    config: ''
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {state: CreateFailed, reason: quota}
    finding: no-rule-for-kind
    fixed: Degraded
  - name: no-rule-for-kind-conditions
    config: '# mine

      '
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {conditions: [{type: Synced, status: "False"}, {type: Ready, status: "True"}]}
    finding: no-rule-for-kind
    fixed: Degraded
  - name: no-rule-for-kind-stale
    config: |
      configs:
        cm: {}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a, generation: 3}
      status: {observedGeneration: 2, ready: true}
    finding: no-rule-for-kind
    fixed: Progressing
  - name: no-rule-for-kind-no-status
    config: |
      data:
        resource.customizations.health.Other: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
    finding: no-rule-for-kind
    fixed: Progressing
  - name: no-rule-for-kind-not-for-a-secret
    config: ''
    manifest: |
      apiVersion: v1
      kind: Secret
      metadata: {name: a}
    absent: no-rule-for-kind
  - name: pending-deletion-without-a-rule
    config: ''
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a, deletionTimestamp: "2026-01-01T00:00:00Z"}
      status: {phase: Up}
    finding: pending-deletion
    line: 3
    severity: info
  - name: pending-deletion-not-for-a-hook
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = "Healthy"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a, deletionTimestamp: "2026-01-01T00:00:00Z", finalizers: [argocd.argoproj.io/hook-finalizer]}
      status: {phase: Up}
    absent: pending-deletion
  - name: waits-for-absent-field-script
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          return {status = (obj.status or {}).endpoint and "Healthy" or "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: waits-for-absent-field
    severity: info
    says: status.endpoint
  - name: waits-for-absent-field-conditions
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          for _, c in ipairs((obj.status or {}).conditions or {}) do
            if c.type == "Ready" and c.status == "True" then return {status = "Healthy"} end
          end
          return {status = "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: waits-for-absent-field
    says: status.conditions
  - name: waits-for-absent-field-load-balancer
    config: ''
    manifest: |
      apiVersion: v1
      kind: Service
      metadata: {name: a}
      status: {loadBalancer: {}}
      spec: {type: LoadBalancer}
    finding: waits-for-absent-field
  - name: waits-for-absent-field-not-for-a-new-resource
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          for _, c in ipairs((obj.status or {}).conditions or {}) do
            if c.type == "Ready" and c.status == "True" then return {status = "Healthy"} end
          end
          return {status = "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
    absent: waits-for-absent-field
  - name: waits-for-absent-field-not-for-a-rollout
    config: ''
    manifest: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: a}
      status: {replicas: 1, updatedReplicas: 1}
    absent: waits-for-absent-field
  - name: pairs-order-map
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          for k in pairs(obj.status or {}) do return {status = "Healthy", message = k} end
          return {status = "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {a: 1, b: 2}
    finding: pairs-order
    severity: info
  - name: pairs-order-not-for-a-list
    config: |
      data:
        resource.customizations.health.store.example.com_Cache: |
          for _, c in pairs((obj.status or {}).conditions or {}) do
            if c.type == "Ready" and c.status == "True" then return {status = "Healthy"} end
          end
          return {status = "Progressing"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {conditions: [{type: Other, status: "True"}, {type: Ready, status: "True"}]}
    absent: pairs-order
  - name: plural-status-suspended
    config: |
      kind: CustomHealth
      spec:
        script: healthStatus = {status = "Suspended"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    finding: plural-status
    says: Pending
  - name: plural-status-not-for-paused
    config: |
      kind: CustomHealth
      spec:
        script: healthStatus = {status = "Paused"}
    manifest: |
      apiVersion: store.example.com/v1
      kind: Cache
      metadata: {name: a}
      status: {phase: Up}
    absent: plural-status
