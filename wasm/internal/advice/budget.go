package advice

import (
	"time"

	"github.com/whygreen/whygreen/wasm/internal/judge"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

const (
	maxRuns = 600
	// maxCopied bounds the values copied into Lua, since every run copies the whole resource.
	maxCopied   = 1_000_000
	verdictTime = 300 * time.Millisecond
)

// budget is what is left for the variants of one resource.
type budget struct {
	runs     int
	deadline time.Time
	spent    bool
}

func newBudget(resource manifest.Resource, limit time.Duration) *budget {
	return &budget{runs: min(maxRuns, maxCopied/countValues(resource.Value)), deadline: time.Now().Add(limit)}
}

func countValues(value any) int {
	count := 1
	for _, field := range manifest.GetMap(value) {
		count += countValues(field)
	}
	for _, item := range manifest.GetList(value) {
		count += countValues(item)
	}
	return count
}

// tryRule judges a variant, unless the budget is spent.
func (c inquiry) tryRule(rule *judge.Rule, variant manifest.Resource, trace bool) (result judge.Result, ok bool) {
	b := c.budget
	if b == nil {
		return result, false
	}
	if b.runs--; b.spent || b.runs < 0 || time.Now().After(b.deadline) {
		b.spent = true
		return result, false
	}
	result = c.judge.Aside().Apply(rule, variant, trace)
	b.spent = result.Run.Failure != nil && result.Run.Failure.Limit
	return result, true
}

func (c inquiry) try(variant manifest.Resource) (judge.Result, bool) {
	return c.tryRule(c.result.Rule, variant, false)
}
