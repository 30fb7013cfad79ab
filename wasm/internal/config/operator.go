package config

import (
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

func isOperatorSpec(node manifest.Node) bool {
	return slices.ContainsFunc([]string{"resourceHealthChecks", "extraConfig", "resourceCustomizations"}, node.Has)
}

// readOperator takes the spec of an ArgoCD resource, in the order in which the operator writes argocd-cm.
func (c *Config) readOperator(spec manifest.Node) {
	c.recognise("ArgoCD resource", spec)
	if old := spec.At("resourceCustomizations"); old.Value != nil {
		c.note("old-setting", health.Warning, old,
			"resourceCustomizations is read here, but the operator ignores it since v0.8.0 (OpenShift GitOps 1.10).",
			"Move it to extraConfig, under the key resource.customizations.")
		c.setString(BlockKey, old, nil)
	}
	checks := spec.At("resourceHealthChecks")
	c.expect(isList(checks), checks, "resourceHealthChecks", "a list of entries with a group, a kind and a check")
	for _, check := range checks.Items() {
		if !c.expect(isMap(check), check, "an entry of resourceHealthChecks", "a map with a group, a kind and a check") {
			continue
		}
		key := HealthPrefix + check.At("kind").String()
		if group := check.At("group").String(); group != "" {
			key = HealthPrefix + group + "_" + check.At("kind").String()
		}
		c.setString(key, check.At("check"), func(key string) []health.Edit { return renameCheck(check, key) })
		if entry, ok := c.Data[key]; ok {
			entry.Node = check
			c.Data[key] = entry
		}
	}
	c.readData(spec.At("extraConfig"), false)
	c.reportStrays(spec, "extraConfig", spec.At("extraConfig"))
	if isMap(spec) {
		c.Home = &Home{spec, manifest.Path{"extraConfig"}}
	}
}

func renameCheck(check manifest.Node, key string) []health.Edit {
	target, isHealth := strings.CutPrefix(key, HealthPrefix)
	if !isHealth {
		return nil
	}
	group, kind := manifest.SplitIdentity(strings.Replace(target, "_", "/", 1))
	changes := map[string]any{}
	for field, value := range map[string]string{"group": group, "kind": kind} {
		if check.At(field).String() != value {
			changes[field] = value
		}
	}
	return check.SetKeys(nil, changes)
}
