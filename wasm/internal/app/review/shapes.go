package review

import (
	"fmt"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// checkShapes finds the fields of a wrong type, which would otherwise read as absent.
func (s spec) checkShapes() (findings []health.Finding) {
	expect := func(node manifest.Node, shape, fix string) {
		if got := manifest.Describe(node.Value); node.Value != nil && got != shape {
			findings = append(findings, health.Finding{
				Code: "app-wrong-type", Severity: health.Error, Place: node.Place(), Fix: fix,
				Message: fmt.Sprintf("%s is %s, and must be %s, so Kubernetes rejects this Application.", node.Path(), got, shape),
			})
		}
	}
	expect(s.At("source"), "a map", "Several sources go under sources; a single one has no dash.")
	expect(s.At("sources"), "a list", "Start each source with a dash, or put a single one under source.")
	expect(s.At("destination"), "a map", "Put server or name, and namespace, below it.")
	for _, source := range s.sources {
		expect(source.At("targetRevision"), "a string", "Put it in quotes: YAML reads 1.10 as the number 1.1.")
	}
	return findings
}
