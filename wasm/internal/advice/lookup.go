package advice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/config"
	"github.com/whygreen/whygreen/wasm/internal/export"
	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/judge"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// describeRule names a rule in the middle of a sentence.
func describeRule(rule judge.Rule) string {
	switch {
	case rule.Custom != nil && rule.Custom.Bare:
		return "your script"
	case rule.Custom != nil:
		return "your rule " + rule.Key
	case rule.Source == judge.FromPlural:
		return "the generic check"
	case rule.Check != nil:
		return "the built-in check"
	case rule.Source == judge.FromLink:
		return "the link's script " + rule.Key
	}
	return "the bundled script " + rule.Key
}

// lookupMistakes concern a kind, whichever of its resources stands for it.
func (a Advisor) lookupMistakes(resource manifest.Resource) []health.Finding {
	candidates := a.Judge.CandidatesForTest(resource, true)
	findings := a.nearMisses(resource, candidates)
	if len(candidates) == 0 && findings == nil {
		return a.noRule(resource)
	}
	return append(findings, wildcardOverlap(resource, candidates)...)
}

func wildcardOverlap(resource manifest.Resource, candidates []judge.Rule) []health.Finding {
	var names []string
	for _, rule := range candidates {
		if rule.Custom == nil || !config.IsPattern(rule.Key) {
			break
		}
		if !rule.Custom.Bare {
			names = append(names, fmt.Sprintf("%q", rule.Key))
		}
	}
	if len(names) < 2 {
		return nil
	}
	return []health.Finding{{
		Code: "wildcard-overlap", Severity: health.Warning, Place: candidates[1].Custom.Place(),
		Message: fmt.Sprintf("The patterns %s all match %s. Argo CD picks one at random on each evaluation, so the health can flap; whygreen takes the first.",
			strings.Join(names, " and "), resource.Identity()),
		Fix: "Make the patterns disjoint, or give this kind an exact rule, which always wins.",
	}}
}

// noRule offers a rule, except for a kind of Kubernetes' own that has nothing to judge, such as a Secret.
func (a Advisor) noRule(resource manifest.Resource) []health.Finding {
	identity := resource.Identity()
	finding := health.Finding{
		Code: "no-rule-for-kind", Severity: health.Info,
		Message: fmt.Sprintf("Argo CD has no check for %s, so its application's health ignores it and no sync wave waits for it.", identity),
	}
	var rule export.Rule
	isOwnKind := !strings.Contains(resource.Group, ".") || strings.HasSuffix(resource.Group, ".k8s.io")
	switch offers := judge.Offers(a.Contributed, identity); {
	case len(offers) > 0:
		rule = export.FromFolder(offers[0].Key, offers[0].Script)
		finding.Fix, finding.Action = "Add the catalog's rule "+offers[0].Key+" to the configuration.", "Insert the catalog's rule"
	case isOwnKind && len(manifest.GetMap(resource.Value, "status")) == 0:
		return nil
	default:
		rule = export.Rule{Name: identity, Script: starterRule(resource)}
		finding.Fix, finding.Action = "Start from a rule written from this resource's status, and check it against the operator's documentation.", "Insert a starter rule"
	}
	if finding.Edits, finding.Place = export.Insert(a.Judge.Config, rule); finding.Edits == nil {
		finding.Place, finding.Action = resource.At("kind").Place(), ""
	}
	return []health.Finding{finding}
}

// Candidate is a rule that applies to the resource. The first answers, and hides the others.
type Candidate struct {
	Source string `json:"source"`
	Key    string `json:"key"`
	health.Place
	// Catalog is its page below /catalog/.
	Catalog string `json:"catalog,omitempty"`
	// Answer is what a hidden rule would say.
	Answer *health.Answer `json:"answer,omitempty"`
}

// CatalogPath is the page of a rule folder below /catalog/.
func CatalogPath(key string) string {
	if !strings.Contains(key, "/") {
		key = "core/" + key
	}
	return key + "/"
}

func (c inquiry) lookup() (candidates []Candidate, findings []health.Finding) {
	for i, rule := range c.judge.Candidates(c.resource) {
		candidate := Candidate{Source: string(rule.Source), Key: rule.Key}
		switch {
		case rule.Custom != nil:
			candidate.Place = rule.Custom.Place()
		case rule.Source == judge.FromBundled:
			candidate.Catalog = CatalogPath(rule.Key)
		case rule.Source == judge.FromBuiltin && !c.judge.Config.Plural:
			candidate.Catalog = CatalogPath(manifest.Identity(rule.Check.Groups[0], rule.Check.Kind))
		}
		if i > 0 {
			if hidden, ok := c.tryRule(&rule, c.resource, false); ok {
				candidate.Answer = &hidden.Answer
			}
		}
		if isShipped := rule.Source == judge.FromBundled || rule.Source == judge.FromBuiltin; isShipped && c.custom() != nil && findings == nil && candidate.Answer != nil {
			findings = append(findings, health.Finding{
				Code: "replaces-built-in", Severity: health.Info, Place: c.custom().Place(),
				Message: fmt.Sprintf("Your rule replaces %s for every %s, and cannot fall back to it. For %s that one would answer %s.",
					describeRule(rule), c.resource.Kind, c.resource.Title(), describeAnswer(*candidate.Answer)),
				Fix: "Cover every state in your rule, or remove it.",
			})
		}
		candidates = append(candidates, candidate)
	}
	return candidates, findings
}

// passedOver lists the steps of the lookup that came up empty before one answered.
func (c inquiry) passedOver() []string {
	identity := c.resource.Identity()
	steps := []string{"no rule of yours names or matches " + identity, "no bundled script covers it", "no built-in check does"}
	order := []judge.Source{judge.FromConfig, judge.FromBundled, judge.FromBuiltin}
	switch rule := c.result.Rule; {
	case rule == nil:
		return steps
	case rule.Custom != nil && !rule.Custom.Bare && config.IsPattern(rule.Key):
		return []string{"no rule of yours is named exactly " + identity}
	case c.judge.Config.Plural && rule.Source != judge.FromDeletion && (rule.Custom == nil || *rule.Custom.Type == config.Type{}):
		return []string{"no CustomHealth is for exactly " + c.resource.APIVersion() + " " + c.resource.Kind}
	default:
		return steps[:max(slices.Index(order, rule.Source), 0)]
	}
}

func describeAnswer(answer health.Answer) string {
	if answer.Message == "" {
		return answer.Label()
	}
	return fmt.Sprintf("%s (%q)", answer.Label(), manifest.Shorten(strings.TrimSpace(answer.Message), 120))
}
