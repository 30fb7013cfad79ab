package advice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/config"
	"github.com/whygreen/whygreen/wasm/internal/export"
	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
	"github.com/whygreen/whygreen/wasm/internal/spelling"
)

// keyMistakes are those that need no resource to compare with.
func keyMistakes(cfg *config.Config) []health.Finding {
	var findings []health.Finding
	for _, key := range cfg.Keys() {
		entry := cfg.Data[key]
		if template := manifest.FindTemplate(entry.Node.TextAs(key), nil); template != nil {
			findings = append(findings, *template)
		} else if !config.IsLegalKey(key) {
			findings = append(findings, illegalKey(cfg, entry))
		} else if meant, cause := meantKey(key); meant != key {
			findings = append(findings, health.Finding{
				Code: "key-near-miss", Severity: health.Warning, Place: entry.Node.Place(),
				Message: "The key " + key + " " + cause + ".", Fix: "Rename it to " + meant + ".", Edits: renameKey(cfg, key, meant),
			})
		}
	}
	return findings
}

// meantKey mends what comes before the kind, and a version between underscores.
func meantKey(key string) (meant, cause string) {
	parts := strings.SplitN(key, ".", 4)
	if len(parts) < 2 {
		return key, ""
	}
	if stem := parts[0] + "." + parts[1]; !config.IsCustomization(key) && spelling.Distance(strings.ToLower(stem), config.BlockKey) <= 2 {
		return config.BlockKey + key[len(stem):], "does not start with resource.customizations, so Argo CD passes over it"
	}
	if !config.IsCustomization(key) || len(parts) < 4 {
		return key, ""
	}
	if target, ok := strings.CutPrefix(key, config.HealthPrefix+"lua.useOpenLibs."); ok {
		return config.OpenLibsPrefix + target, "is read as a script for a group that does not exist, not as the switch for open libraries"
	}
	if pieces := strings.Split(key, "_"); len(pieces) > 2 && slices.ContainsFunc(pieces, apiVersion.MatchString) {
		return strings.Join(slices.DeleteFunc(pieces, apiVersion.MatchString), "_"), "names a version, but a rule is for every version of its kind"
	}
	return key, ""
}

// renameKey is nil where the new key is taken.
func renameKey(cfg *config.Config, from, to string) []health.Edit {
	if _, taken := cfg.Data[to]; taken || cfg.Data[from].Rename == nil {
		return nil
	}
	return cfg.Data[from].Rename(to)
}

func illegalKey(cfg *config.Config, entry config.Entry) health.Finding {
	finding := health.Finding{
		Code: "illegal-configmap-key", Severity: health.Error, Place: entry.Node.Place(),
		Message: fmt.Sprintf("Kubernetes rejects the key %s, and with it the whole ConfigMap: a key holds only letters, digits, -, _ and dots, up to 253 of them.", manifest.Shorten(entry.Key, 200)),
		Fix:     "Rename the key.",
	}
	at := slices.IndexFunc(cfg.Rules, func(rule *config.Rule) bool { return rule.Key == entry.Key })
	switch mended := strings.Replace(entry.Key, "/", "_", 1); {
	case config.IsLegalKey(mended) && strings.Count(mended, "_") == 1:
		finding.Fix, finding.Edits = "Write _ in place of the slash.", renameKey(cfg, entry.Key, mended)
	case at >= 0 && config.IsPattern(cfg.Rules[at].Name):
		rule := export.FromCustom(cfg.Rules[at])
		finding.Fix = fmt.Sprintf("A wildcard is legal only inside resource.customizations: move the rule there, as %q.", rule.Name)
		if path := entry.Node.Path(); path[len(path)-1] != entry.Key {
			break
		}
		if _, hasBlock := cfg.Data[config.BlockKey]; !hasBlock {
			finding.Edits = entry.Node.ReplaceEntry(config.BlockKey, export.Data([]export.Rule{rule}, nil)[config.BlockKey])
		} else if edits, place := export.Insert(cfg, rule); place.File == finding.File {
			finding.Edits = entry.Node.RemoveWith(edits)
		}
	}
	return finding
}
