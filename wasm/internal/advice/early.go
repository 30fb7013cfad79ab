package advice

import (
	"fmt"
	"slices"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

func (c inquiry) degradedTooEarly(deciding []Field) []health.Finding {
	report := func(when, fix string) []health.Finding {
		return []health.Finding{c.atLine("degraded-too-early", health.Warning, c.result.Run.Line,
			fmt.Sprintf("%s is Degraded %s. That makes its health flap, and fails a sync that only had to wait.", c.resource.Title(), when), fix)}
	}
	if isEmpty(manifest.Get(c.resource.Value, "status")) {
		if isUnder(deciding, manifest.Path{"spec"}) && (c.custom() == nil || !c.wasRead(manifest.Path{"status"})) {
			return nil // it is the spec that the rule objects to
		}
		return report("with no status yet", "Answer Progressing until the controller has reported.")
	}
	signals, used := c.signals(), c.usedConditions(deciding)
	isFailure := func(condition condition) bool {
		return namesFailure(condition.reason + " " + manifest.GetString(c.resource.Value, condition.path.To("message")...))
	}
	showsFailure := func(f Field) bool { return namesFailure(f.Value) && f.steps[len(f.steps)-1] != "type" }
	if slices.ContainsFunc(signals, func(s signal) bool { return s.failure }) || slices.ContainsFunc(used, isFailure) || slices.ContainsFunc(deciding, showsFailure) {
		return nil
	}
	for _, condition := range used {
		if namesWork(condition.reason) && condition.status != "True" && isUnder(deciding, condition.path.To("status")) {
			return report(fmt.Sprintf("although %s is %s only because the controller is still working (reason %s)", condition.kind, condition.status, condition.reason),
				"Answer Progressing for that reason.")
		}
	}
	// A rule that decides by a phase, by such a condition, or by one that means failure, has weighed the work.
	weighed := slices.ContainsFunc(used, func(u condition) bool { return u.isBadType() || workingWord.MatchString(u.kind) }) ||
		slices.ContainsFunc(phaseKeys, func(key string) bool { return isUnder(deciding, manifest.Path{"status", key}) })
	for _, condition := range conditionsAt(c.resource, statusConditions) {
		// A Deployment's Progressing stays True once it is done.
		atWork := workingWord.MatchString(condition.kind) && condition.status == "True" && !doneWord.MatchString(condition.reason)
		if atWork && (!weighed || condition.kind == "Reconciling") {
			return report("while the condition "+condition.kind+"=True says that the controller is still working", "Answer Progressing for that.")
		}
	}
	// A condition that names a cause says more than the phase does.
	hasCause := slices.ContainsFunc(used, func(condition condition) bool {
		return isUnder(deciding, condition.path.To("status")) && (condition.reason != "" || !goodCondition.MatchString(condition.kind))
	})
	for _, s := range signals {
		if !hasCause && workingWord.MatchString(manifest.GetString(c.resource.Value, s.path...)) && len(s.path) == 2 {
			return report("while "+s.text+" says that the controller is still working", "Answer Progressing for that.")
		}
	}
	return nil
}
