// Package advice explains verdicts, and finds the mistakes that make a rule lie.
package advice

import (
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/judge"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
	"github.com/whygreen/whygreen/wasm/internal/script"
)

// Failure puts a rule's error on its line in the pasted text.
func Failure(resource manifest.Resource, result judge.Result) health.Finding {
	finding := health.Finding{Code: "rule-error", Severity: health.Error, Message: strings.TrimSpace(result.Message)}
	if failure := result.Run.Failure; failure != nil && result.Rule.Custom != nil {
		finding.Place = result.Rule.Custom.Script.PlaceOfLine(failure.Line)
		if failure.Stage == script.Compiling {
			finding.Code = "lua-syntax"
		}
		return finding
	}
	finding.Place = resource.At(result.Faulty...).Place()
	return finding
}
