package review

import (
	"strconv"
	"time"

	"github.com/whygreen/whygreen/wasm/internal/health"
)

func (s spec) checkRetry() (findings []health.Finding) {
	for _, key := range []string{"duration", "maxDuration"} {
		field := s.At("syncPolicy", "retry", "backoff", key)
		text := spelt(field)
		if _, err := time.ParseDuration(withUnit(text)); text == "" || err == nil {
			continue
		}
		findings = append(findings, health.Finding{
			Code: "app-retry-duration", Severity: health.Error, Place: field.Place(),
			Message: "unable to parse " + text + " as a duration",
			Fix:     "Write " + key + " as whole seconds, or with the units ms, s, m and h and no spaces, as in 30s or 1h30m.",
		})
	}
	return findings
}

// withUnit reads a bare integer as seconds.
func withUnit(duration string) string {
	if _, err := strconv.ParseInt(duration, 10, 64); err == nil {
		return duration + "s"
	}
	return duration
}

func (s spec) checkAllowEmpty() []health.Finding {
	if !s.automates("allowEmpty") {
		return nil
	}
	finding := health.Finding{
		Code: "app-allow-empty", Severity: health.Info, Place: s.automated().At("allowEmpty").Place(),
		Message: "allowEmpty has no effect, because prune is off.",
		Fix:     "Set allowEmpty to false, so that turning prune on later keeps the guard against an empty source.",
		Edits:   s.automated().At("allowEmpty").Set(nil, false), Action: "Turn allowEmpty off",
	}
	if s.automates("prune") {
		finding.Severity = health.Warning
		finding.Message = "With allowEmpty and prune, a source that renders nothing makes an automatic sync delete every resource of this Application."
		finding.Fix = "Set allowEmpty to false, unless the Application is meant to become empty. Manual syncs are not guarded either way."
	}
	return []health.Finding{finding}
}
