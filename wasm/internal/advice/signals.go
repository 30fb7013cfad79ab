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
	errorKey = regexp.MustCompile(`^(errors?|errorMessage|failureMessage|failureReason)$`)
	noError  = regexp.MustCompile(`(?i)^(none|nil|null|<nil>|n/a|-|0|false|ok|no errors?)?$`)
)

func (c inquiry) signals() []signal {
	var signals []signal
	for _, condition := range conditionsAt(c.resource, statusConditions) {
		s := signal{condition.path.To("status"), "the condition " + condition.kind + "=" + condition.status, false}
		switch {
		case condition.isBadType() && condition.status == "":
			signals = append(signals, signal{condition.path.To("type"), "the condition " + condition.kind, true})
		case condition.isBadType() && condition.status == "True":
			s.failure = true
			signals = append(signals, s)
		case goodCondition.MatchString(condition.kind) && condition.status == "False", condition.kind == "Reconciling" && condition.status == "True",
			condition.kind == "Ready" && condition.status == "Unknown":
			// A controller that retries has failed before.
			s.failure = namesFailure(condition.reason) || strings.Contains(condition.reason, "Retry")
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
		isPhase := slices.Contains(phaseKeys, key)
		first, _, _ := strings.Cut(text, " ") // of a sentence, only the start tells
		count, isCount := wholeNumber(child.Value)
		wanted, _ := wholeNumber(node.At("replicas").Value)
		switch {
		case pastKey.MatchString(key):
		case isPhase && namesFailure(first), errorKey.MatchString(key) && (!noError.MatchString(text) || len(child.Items()) > 0):
			add(true)
		// Running is how most things are well, but an operation that runs has not ended.
		case isPhase && (workingWord.MatchString(text) || text == "NotReady" || text == "Running" && strings.Contains(strings.ToLower(path.String()), "operation")),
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

// wasConsidered does not hold for the status of a condition whose type the rule never asked for.
func (c inquiry) wasConsidered(s signal) bool {
	if !s.path.HasPrefix(statusConditions) {
		return c.wasRead(s.path)
	}
	kind := s.path[:len(s.path)-1].To("type")
	// Plural's helpers go through every condition.
	if c.judge.Config.Plural && !strings.Contains(c.result.Rule.Script, manifest.GetString(c.resource.Value, kind...)) {
		return false
	}
	return c.wasRead(s.path) && c.wasRead(kind)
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
	unread := slices.DeleteFunc(c.signals(), func(s signal) bool { return c.wasConsidered(s) || switchedOff && !s.failure })
	if len(unread) == 0 || c.result.Run.Trace.Cut {
		return nil
	}
	return []health.Finding{c.atField("healthy-despite-signal", health.Warning, unread[0].path,
		fmt.Sprintf("The rule calls %s Healthy without reading %s, so the application turns green, and the next sync wave starts, all the same.", c.resource.Title(), listOf(unread)),
		"Look at that before answering Healthy.")}
}
