package review

import (
	"fmt"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

func (s spec) checkOverrides() (findings []health.Finding) {
	for _, field := range []string{"source", "sources"} {
		loser := s.At(field)
		if field == s.sourceField || s.sourceField == "" || !hasFields(loser) && !hasFields(loser.At(0)) {
			continue
		}
		name := "spec." + field
		if repository := spelt(loser.At("repoURL")); repository != "" {
			name += " (" + repository + ")"
		}
		findings = append(findings, health.Finding{
			Code: "app-source-overridden", Severity: health.Warning, Place: loser.Place(),
			Message: fmt.Sprintf("%s is silently ignored, because spec.%s overrides it.", name, s.sourceField),
			Fix:     fmt.Sprintf("Move what you still need into spec.%s, and remove spec.%s.", s.sourceField, field),
			Edits:   s.Set(manifest.Path{field}, nil), Action: "Remove spec." + field,
		})
	}
	return findings
}

func (s spec) checkSources() (findings []health.Finding) {
	if s.isStub() || s.sourceField == "sourceHydrator" {
		return nil
	}
	for _, source := range s.sources {
		if message, fix := s.lackOf(source); message != "" {
			findings = append(findings, health.Finding{
				Code: "app-source-incomplete", Severity: health.Error, Place: source.Place(), Message: message, Fix: fix,
			})
		}
	}
	return findings
}

func (s spec) lackOf(source manifest.Node) (message, fix string) {
	isListed := s.sourceField == "sources"
	hasContent := hasText(source, "path") || hasText(source, "chart") || isListed && hasText(source, "ref")
	switch {
	case !hasText(source, "repoURL"):
		fix = "Add repoURL to " + source.Path().String() + "."
	case !hasContent:
		fix = "Say what to read from " + spelt(source.At("repoURL")) + ": add path (. for the top of the repository) or chart."
	case hasText(source, "chart") && spelt(source.At("targetRevision")) == "":
		return "spec.source.targetRevision is required if the manifest source is a helm chart",
			"Set targetRevision to a version of the chart " + spelt(source.At("chart")) + "."
	default:
		return "", ""
	}
	if isListed {
		return source.Path().String() + " needs repoURL and one of path, chart and ref.", fix
	}
	return "spec.source.repoURL and either spec.source.path or spec.source.chart are required", fix
}
