package advice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// usedConditions are those on which the verdict turns.
func (c inquiry) usedConditions(deciding []Field) []condition {
	var used []condition
	for _, list := range c.conditionLists() {
		used = append(used, slices.DeleteFunc(conditionsAt(c.resource, list), func(condition condition) bool { return !isUnder(deciding, condition.path) })...)
	}
	return used
}

func (c inquiry) staleGeneration(deciding []Field) []health.Finding {
	generation, known := wholeNumber(manifest.Get(c.resource.Value, generationPath...))
	paths := []manifest.Path{observedPath}
	for _, condition := range c.usedConditions(deciding) {
		if condition.kind == "Succeeded" && strings.HasSuffix(c.resource.Kind, "Run") {
			return nil // a run that has ended is not run again for a newer spec
		}
		if isUnder(deciding, condition.path.To("type")) || condition.status == "True" {
			paths = append(paths, condition.path.To("observedGeneration"))
		}
	}
	var findings []health.Finding
	for _, path := range paths {
		observed, reported := wholeNumber(manifest.Get(c.resource.Value, path...))
		fix := "Answer Progressing while " + path.String() + " differs from metadata.generation."
		switch {
		case !known || !reported:
		case observed < generation:
			return []health.Finding{c.atField("stale-generation", health.Warning, path,
				fmt.Sprintf("%s is Healthy on a status from generation %d, while its spec is at %d, so the next sync wave can start before the change is rolled out.",
					c.resource.Title(), observed, generation), fix)}
		case c.custom() != nil && findings == nil:
			if newer, _ := c.try(c.resource.With(generationPath, asNumber(observed+1))); newer.Status == health.Healthy {
				findings = append(findings, c.atLine("stale-generation", health.Info, c.result.Run.Line,
					"With a newer generation the rule would still answer Healthy, from a status that describes the previous spec.", fix))
			}
		}
	}
	return findings
}
