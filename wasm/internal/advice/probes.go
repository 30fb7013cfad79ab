package advice

import (
	"cmp"
	"slices"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/judge"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// Probe is the verdict for the resource with one thing changed.
type Probe struct {
	Name string `json:"name"`
	health.Answer

	path   manifest.Path
	value  any
	result judge.Result
}

// Edits make the change in the pasted manifest.
func (p Probe) Edits(resource manifest.Resource) []health.Edit { return resource.Set(p.path, p.value) }

// Variant is the resource with the change.
func (p Probe) Variant(resource manifest.Resource) manifest.Resource {
	return resource.With(p.path, p.value)
}

const noStatusYet = "no status yet"

func (c inquiry) probes() []Probe {
	var probes []Probe
	add := func(name string, path manifest.Path, value any) {
		if result, ok := c.try(c.resource.With(path, value)); ok {
			probes = append(probes, Probe{name, result.Answer, path, value, result})
		}
	}
	if manifest.Get(c.resource.Value, "status") != nil {
		add(noStatusYet, manifest.Path{"status"}, nil)
	}
	generation, _ := wholeNumber(manifest.Get(c.resource.Value, generationPath...))
	observed, _ := wholeNumber(manifest.Get(c.resource.Value, observedPath...))
	add("a newer generation", generationPath, asNumber(max(generation, observed, 1)+1))
	if list := manifest.GetList(c.resource.Value, statusConditions...); len(list) > 1 {
		add("the conditions reversed", statusConditions, reversed(list))
	}
	for _, condition := range conditionsAt(c.resource, statusConditions) {
		if other := condition.flipped(); other != "" {
			var value any = other
			if _, isFlag := manifest.Get(c.resource.Value, condition.path.To("status")...).(bool); isFlag {
				value = other == "True"
			}
			add(cmp.Or(manifest.Shorten(condition.kind, 60), condition.path.String())+"="+other, condition.path.To("status"), value)
		}
	}
	return probes
}

func (c condition) flipped() string {
	return map[string]string{"True": "False", "False": "True", "Unknown": "True"}[c.status]
}

func reversed(list []any) []any {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
}

// probeFaults are the faults of the user's rule that this resource does not show, but a probe does.
func (c inquiry) probeFaults(probes []Probe) []health.Finding {
	if c.custom() == nil {
		return nil
	}
	var findings []health.Finding
	known := map[string]bool{"needs-open-libs": c.unreachedLibrary() != nil}
	for _, finding := range c.outcomeMistakes() {
		known[finding.Code] = true
	}
	for _, probe := range probes {
		variant := inquiry{c.judge, probe.Variant(c.resource), probe.result, c.budget}
		found := variant.outcomeMistakes()
		if probe.Name == noStatusYet && probe.Status == health.Degraded && c.result.Status != health.Degraded {
			found = variant.degradedTooEarly(nil)
		}
		for _, finding := range found {
			if !known[finding.Code] {
				known[finding.Code] = true
				finding.Severity, finding.Message = health.Info, "With "+probe.Name+": "+finding.Message
				findings = append(findings, finding)
			}
		}
	}
	return findings
}
