package review

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

var (
	validRef = regexp.MustCompile(`^[a-zA-Z0-9_-]+$`)
	// A value file may also start with a variable of the build environment.
	buildVariable = regexp.MustCompile(`^\$(\{|\$|ARGOCD_|KUBE_)`)
)

func (s spec) checkRefs() []health.Finding {
	refs, findings := s.definedRefs()
	for _, source := range s.sources {
		for _, file := range source.At("helm", "valueFiles").Items() {
			first, _, _ := strings.Cut(file.String(), "/")
			ref, isRef := strings.CutPrefix(first, "$")
			if isRef && !slices.Contains(refs, ref) && !buildVariable.MatchString(first) {
				findings = append(findings, s.undefinedRef(file, ref, refs))
			}
		}
	}
	return findings
}

func (s spec) definedRefs() (refs []string, findings []health.Finding) {
	if s.sourceField != "sources" {
		return nil, nil
	}
	for _, source := range s.sources {
		ref := source.At("ref")
		switch {
		case ref.String() == "":
			continue
		case !validRef.MatchString(ref.String()):
			findings = append(findings, health.Finding{
				Code: "app-invalid-ref", Severity: health.Error, Place: ref.Place(),
				Message: fmt.Sprintf("The ref %q may hold only the letters a to z and A to Z, digits, _ and -.", spelt(ref)),
				Fix:     "Rename it. The $ belongs only where a value file uses the ref.",
			})
		case slices.Contains(refs, ref.String()):
			findings = append(findings, health.Finding{
				Code: "app-invalid-ref", Severity: health.Error, Place: ref.Place(),
				Message: fmt.Sprintf("An earlier source already has the ref %q.", spelt(ref)),
				Fix:     "Give each source a ref of its own.",
			})
			continue
		}
		// "ref: $values" is one mistake, so its uses are not reported as well.
		refs = append(refs, strings.TrimPrefix(ref.String(), "$"))
	}
	return refs, findings
}

func (s spec) undefinedRef(file manifest.Node, ref string, refs []string) health.Finding {
	shown := manifest.Shorten(ref, 200)
	finding := health.Finding{
		Code: "app-undefined-ref", Severity: health.Error, Place: file.Place(),
		Message: fmt.Sprintf("The value file %s needs a source with ref: %s, and spec.sources has none.", spelt(file), shown),
		Fix:     fmt.Sprintf("Add ref: %s to the source that holds the file.", shown),
	}
	if s.sourceField != "sources" {
		finding.Fix = fmt.Sprintf("A ref works only in spec.sources: list this source there, beside one with ref: %s.", shown)
	}
	if meant := nearest(shown, refs); meant != "" {
		finding.Fix = "Write $" + meant + ", which a source defines."
		finding.Edits = file.Set(nil, "$"+meant+file.String()[len("$"+ref):])
	}
	return finding
}
