package matrix

import (
	"fmt"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// Fixture is a case's resource, or why it has none.
type Fixture struct {
	Resource manifest.Resource
	Problem  string
}

// ReadFixtures parses the cases' manifests on all cores. Like Argo CD's tests, it takes the first resource of each.
func ReadFixtures(cases []Case, limits manifest.Limits) []Fixture {
	fixtures := make([]Fixture, len(cases))
	manifest.OnAllCores(len(cases), func(i int) {
		var reader manifest.Reader
		reader.Begin(limits)
		resources, faults := reader.Resources(manifest.Open(health.Manifest, "", cases[i].Manifest))
		switch {
		case len(faults) > 0:
			fixtures[i].Problem = fmt.Sprintf("line %d: %s", faults[0].Line, faults[0].Message)
		case len(resources) == 0:
			fixtures[i].Problem = "it holds no resource"
		default:
			fixtures[i].Resource = resources[0]
		}
	})
	return fixtures
}
