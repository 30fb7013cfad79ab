// Package matrix runs test cases against a rule, and tells which of its lines no case reaches.
package matrix

import (
	"slices"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/judge"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// Case is a manifest and the answer expected for it.
type Case struct {
	Name     string `json:"name"`
	Manifest string `json:"manifest"`
	// Want needs an outcome only to expect no rule or an error.
	Want health.Answer `json:"want"`
	// AnyMessage compares the status alone.
	AnyMessage bool `json:"anyMessage,omitempty"`
	// SkipDeletion asks the rule even if the resource is being deleted, as Argo CD's tests do.
	SkipDeletion bool `json:"skipDeletion,omitempty"`
}

// Accepts reports whether an answer is the expected one.
func (c Case) Accepts(got health.Answer) bool {
	isVerdict := func(o health.Outcome) bool { return o != health.NoRule && o != health.Failed }
	if !isVerdict(got.Outcome) || !isVerdict(c.Want.Outcome) {
		// An error's text holds a line number, which any edit moves.
		return got.Outcome == c.Want.Outcome
	}
	return got.Status == c.Want.Status && (c.AnyMessage || got.Message == c.Want.Message)
}

// Coverage adds up what the cases of one request reached, by script.
type Coverage struct {
	lines map[string]map[int]bool
	reads map[string][]manifest.Path
	rules []*judge.Rule
}

// Add records one traced evaluation.
func (c *Coverage) Add(result judge.Result) {
	if result.Run.Trace == nil {
		return
	}
	if c.lines == nil {
		c.lines, c.reads = map[string]map[int]bool{}, map[string][]manifest.Path{}
	}
	script := result.Rule.Script
	if c.lines[script] == nil {
		c.lines[script] = map[int]bool{}
	}
	if !slices.ContainsFunc(c.rules, func(r *judge.Rule) bool { return r.Key == result.Rule.Key && r.Script == script }) {
		c.rules = append(c.rules, result.Rule)
	}
	for _, line := range result.Run.Trace.Lines {
		c.lines[script][line] = true
	}
	c.reads[script] = append(c.reads[script], result.Reads...)
}

// Rules lists those whose script ran, in that order.
func (c *Coverage) Rules() []*judge.Rule { return c.rules }

// Unreached picks, from a script's lines, those that no case ran.
func (c *Coverage) Unreached(script string, lines []int) []int {
	return slices.DeleteFunc(slices.Clone(lines), func(line int) bool { return c.lines[script][line] })
}

// Reads lists the fields that the cases made a script read.
func (c *Coverage) Reads(script string) []manifest.Path { return c.reads[script] }
