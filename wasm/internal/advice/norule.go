package advice

import (
	"fmt"

	"github.com/whygreen/whygreen/wasm/internal/export"
	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/judge"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// NoRule offers the catalog's rule for a kind that has none.
func NoRule(j *judge.Judge, contributed []judge.Contributed, resource manifest.Resource) []health.Finding {
	offers := judge.Offers(contributed, resource.Identity())
	if len(offers) == 0 {
		return nil
	}
	finding := health.Finding{
		Code: "no-rule-for-kind", Severity: health.Info, Action: "Insert the catalog's rule",
		Message: fmt.Sprintf("Argo CD has no check for %s, so its application's health ignores it and no sync wave waits for it.", resource.Identity()),
		Fix:     "Add the catalog's rule " + offers[0].Key + " to the configuration.",
	}
	if finding.Edits, finding.Place = export.Insert(j.Config, export.FromFolder(offers[0].Key, offers[0].Script)); finding.Edits == nil {
		finding.Place = resource.At("kind").Place()
	}
	return []health.Finding{finding}
}
