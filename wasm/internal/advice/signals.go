package advice

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// signal is a field in which the controller reports a failure, or work that is not finished.
type signal struct {
	path    manifest.Path
	text    string
	failure bool
}

var (
	pastKey  = regexp.MustCompile(`(?i)^(last|previous|history)`)
	errorKey = regexp.MustCompile(`^(error|errorMessage|failureMessage|failureReason)$`)
)

func (c inquiry) signals() []signal {
	var signals []signal
	for _, condition := range conditionsAt(c.resource, statusConditions) {
		s := signal{condition.path.To("status"), "the condition " + condition.kind + "=" + condition.status, false}
		switch {
		case badCondition.MatchString(condition.kind) && condition.status == "":
			signals = append(signals, signal{condition.path.To("type"), "the condition " + condition.kind, true})
		case badCondition.MatchString(condition.kind) && condition.status == "True":
			s.failure = true
			signals = append(signals, s)
		case goodCondition.MatchString(condition.kind) && condition.status == "False", condition.kind == "Reconciling" && condition.status == "True":
			// A controller that retries has failed before.
			s.failure = failureWord.MatchString(condition.reason) || strings.Contains(condition.reason, "Retry")
			signals = append(signals, s)
		}
	}
	// Some operators have replaced their boolean with the condition, and leave it false.
	isReady := slices.ContainsFunc(conditionsAt(c.resource, statusConditions), func(c condition) bool { return c.kind == "Ready" && c.status == "True" })
	return append(signals, slices.DeleteFunc(signalsIn(c.resource.At("status"), manifest.Path{"status"}), func(s signal) bool {
		return isReady && s.path[1] == "ready"
	})...)
}

func signalsIn(node manifest.Node, path manifest.Path) []signal {
	var signals []signal
	for _, key := range node.Keys() {
		child, at := node.At(key), path.To(key)
		text := child.String()
		add := func(failure bool) {
			signals = append(signals, signal{at, fmt.Sprintf("%s (%s)", at, quoted(child.Value)), failure})
		}
		isPhase := slices.Contains(phaseKeys, key) && !strings.Contains(text, " ")
		count, isCount := wholeNumber(child.Value)
		wanted, _ := wholeNumber(node.At("replicas").Value)
		switch {
		case pastKey.MatchString(key):
		case isPhase && failureWord.MatchString(text), errorKey.MatchString(key) && text != "":
			add(true)
		// Running is how most things are well, but an operation that runs has not ended.
		case isPhase && (workingWord.MatchString(text) || text == "Running" && strings.Contains(strings.ToLower(path.String()), "operation")),
			len(path) == 1 && (key == "ready" && child.Value == false || key == "readyReplicas" && isCount && count < wanted || key == "unavailableReplicas" && count > 0):
			add(false)
		case len(path) < 2:
			signals = append(signals, signalsIn(child, at)...)
		}
	}
	return signals
}

func (c inquiry) wasRead(path manifest.Path) bool {
	return slices.ContainsFunc(c.result.Reads, func(read manifest.Path) bool { return slices.Equal(read, path) })
}

func listOf(signals []signal) string {
	var texts []string
	for _, s := range signals[:min(len(signals), 4)] {
		texts = append(texts, s.text)
	}
	return strings.Join(texts, " or ")
}

func (c inquiry) unreadSignals(deciding []Field) []health.Finding {
	// What the spec has switched off is not ready, and rightly so.
	switchedOff := slices.ContainsFunc(deciding, func(f Field) bool {
		return f.steps[0] == "spec" && (f.Value == "false" || f.Value == "0" || f.Value == "Halted" || f.Value == "Stopped")
	})
	unread := slices.DeleteFunc(c.signals(), func(s signal) bool { return c.wasRead(s.path) || switchedOff && !s.failure })
	if len(unread) == 0 || c.result.Run.Trace.Cut {
		return nil
	}
	return []health.Finding{c.atField("healthy-despite-signal", health.Warning, unread[0].path,
		fmt.Sprintf("The rule calls %s Healthy without reading %s, so the application turns green, and the next sync wave starts, all the same.", c.resource.Title(), listOf(unread)),
		"Look at that before answering Healthy.")}
}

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
		if condition.kind == "Succeeded" {
			return nil // a run that has ended is not run again for a newer spec
		}
		if isUnder(deciding, condition.path.To("type")) {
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

func (c inquiry) degradedTooEarly(deciding []Field) []health.Finding {
	report := func(when, fix string) []health.Finding {
		return []health.Finding{c.atLine("degraded-too-early", health.Warning, c.result.Run.Line,
			fmt.Sprintf("%s is Degraded %s. That makes its health flap, and fails a sync that only had to wait.", c.resource.Title(), when), fix)}
	}
	if isEmpty(manifest.Get(c.resource.Value, "status")) {
		if isUnder(deciding, manifest.Path{"spec"}) {
			return nil // it is the spec that the rule objects to
		}
		return report("with no status yet", "Answer Progressing until the controller has reported.")
	}
	signals, used := c.signals(), c.usedConditions(deciding)
	isFailure := func(condition condition) bool {
		return failureWord.MatchString(condition.reason + " " + manifest.GetString(c.resource.Value, condition.path.To("message")...))
	}
	namesFailure := func(f Field) bool { return failureWord.MatchString(f.Value) && f.steps[len(f.steps)-1] != "type" }
	if slices.ContainsFunc(signals, func(s signal) bool { return s.failure }) || slices.ContainsFunc(used, isFailure) || slices.ContainsFunc(deciding, namesFailure) {
		return nil
	}
	for _, condition := range used {
		if workingWord.MatchString(condition.reason) && condition.status != "True" && isUnder(deciding, condition.path.To("status")) {
			return report(fmt.Sprintf("although %s is %s only because the controller is still working (reason %s)", condition.kind, condition.status, condition.reason),
				"Answer Progressing for that reason.")
		}
	}
	// A condition that names a cause says more than the phase does.
	hasCause := slices.ContainsFunc(used, func(condition condition) bool {
		return isUnder(deciding, condition.path.To("status")) && (condition.reason != "" || !goodCondition.MatchString(condition.kind))
	})
	for _, s := range signals {
		if !hasCause && workingWord.MatchString(manifest.GetString(c.resource.Value, s.path...)) && len(s.path) == 2 || strings.HasSuffix(s.text, "Reconciling=True") {
			return report("while "+s.text+" says that the controller is still working", "Answer Progressing for that.")
		}
	}
	return nil
}
