package export

import (
	"cmp"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// CustomHealth writes Plural's rules, one document each.
func CustomHealth(rules []Rule) string {
	documents := make([]string, len(rules))
	for i, rule := range rules {
		spec := object{"script": rule.Script}
		for field, value := range map[string]string{"group": rule.Type.Group, "version": rule.Type.Version, "kind": rule.Type.Kind} {
			if value != "" {
				spec[field] = value
			}
		}
		name := cmp.Or(slug(rule.Name, "-"), "custom")
		documents[i] = manifest.YAML(object{"apiVersion": "deployments.plural.sh/v1alpha1", "kind": "CustomHealth", "metadata": object{"name": name}, "spec": spec})
	}
	return strings.Join(documents, "---\n")
}
