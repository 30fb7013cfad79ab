package engine

import (
	"fmt"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/config"
	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// ConfigSummary says what was recognised in the configuration.
type ConfigSummary struct {
	// Product is whose rules are in force: argocd or plural.
	Product string `json:"product"`
	// Summary is one line, such as "Helm values, 3 rules".
	Summary string       `json:"summary"`
	Rules   []ConfigRule `json:"rules,omitempty"`
}

// ConfigRule is a custom rule and where it is named.
type ConfigRule struct {
	Key string `json:"key"`
	Place
}

func summarize(cfg *config.Config) *ConfigSummary {
	if cfg.Refused != nil || len(cfg.Forms()) == 0 {
		return nil
	}
	summary := &ConfigSummary{Product: "argocd"}
	if cfg.Plural {
		summary.Product = "plural"
	}
	count := fmt.Sprintf("%d rules", len(cfg.Rules))
	if len(cfg.Rules) < 2 {
		count = []string{"no rules", "1 rule"}[len(cfg.Rules)]
	}
	summary.Summary = strings.Join(cfg.Forms(), " and ") + ", " + count
	return summary
}

func placeRules(cfg *config.Config) (rules []ConfigRule) {
	for _, rule := range cfg.Rules {
		rules = append(rules, ConfigRule{rule.Name, rule.Place()})
	}
	return rules
}

const swappedCode = "inputs-swapped"

// noticeSwap names the cause where the manifest is really the configuration.
func (v *evaluation) noticeSwap(manifests []*manifest.Text) {
	cfg := v.judge.Config
	fault := health.FirstError(v.readFindings)
	if cfg.Refused != nil && cfg.Refused.Code == "not-configuration" {
		fault = cfg.Refused
	}
	// Other resources that hold rules, such as Argo CD's own Application, are judged on purpose.
	onlyConfigMap := len(v.resources) == 1 && (v.resources[0].Kind == "ConfigMap" || v.resources[0].Kind == "CustomHealth")
	if len(cfg.Rules) > 0 || len(manifests) != 1 || fault == nil && !onlyConfigMap || !config.Resembles(manifests[0]) {
		return
	}
	var reader manifest.Reader
	reader.Begin(manifest.PaneLimits)
	if len(config.Read(&reader, manifests).Rules) == 0 {
		return
	}
	swapped := health.Finding{
		Code: swappedCode, Severity: health.Warning, Place: manifests[0].PlaceAt(0), Fix: "Swap the two.",
		Message: "the configuration and the manifest seem to be swapped: the manifest holds health rules, and the configuration has none",
	}
	switch fault {
	case nil:
		v.readFindings = append(v.readFindings, swapped)
	case cfg.Refused:
		swapped.Severity, swapped.Place = health.Error, fault.Place
		cfg.Refused, cfg.Findings = &swapped, []health.Finding{swapped}
	default:
		swapped.Severity = health.Error
		v.readFindings = []health.Finding{swapped}
	}
}
