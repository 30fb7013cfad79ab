package advice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// conditionLists are those that the rule read.
func (c inquiry) conditionLists() []manifest.Path {
	var lists []manifest.Path
	for _, path := range c.result.Reads {
		if name, _ := path[len(path)-1].(string); strings.HasSuffix(strings.ToLower(name), "conditions") && len(lists) < 4 {
			lists = append(lists, path)
		}
	}
	return lists
}

// conditionOrder finds a rule that answers by the order of conditions, which no controller promises.
func (c inquiry) conditionOrder() []health.Finding {
	for _, list := range c.conditionLists() {
		conditions := conditionsAt(c.resource, list)
		// Repeated or absent types make it a history, whose order has a meaning.
		types := map[string]bool{"": true}
		for _, condition := range conditions {
			types[condition.kind] = true
		}
		if len(conditions) < 2 || len(types) <= len(conditions) {
			continue
		}
		report := func(severity health.Severity, when string, one, other health.Answer) []health.Finding {
			return []health.Finding{c.atLine("condition-order", severity, c.result.Run.Line,
				fmt.Sprintf("%s%s is %s, but %s with the same %s in another order.",
					when, c.resource.Title(), one.Label(), describeAnswer(other), list),
				"Go through all conditions before deciding, and test for failure before success.")}
		}
		other, differs := c.inAnotherOrder(c.resource, list, c.result.Answer)
		switch {
		case differs && c.result.Status == health.Healthy:
			return report(health.Warning, "", c.result.Answer, other)
		case c.custom() == nil:
			continue
		case differs:
			return report(health.Info, "", c.result.Answer, other)
		}
		for _, condition := range conditions {
			variant := c.resource.With(condition.path.To("status"), condition.flipped())
			if result, ok := c.try(variant); ok && condition.flipped() != "" {
				if other, differs := c.inAnotherOrder(variant, list, result.Answer); differs {
					return report(health.Info, "With "+condition.kind+"="+condition.flipped()+": ", result.Answer, other)
				}
			}
		}
	}
	return nil
}

// inAnotherOrder looks for an order in which the resource is Healthy if it was not, or the reverse.
func (c inquiry) inAnotherOrder(resource manifest.Resource, list manifest.Path, answer health.Answer) (health.Answer, bool) {
	items := manifest.GetList(resource.Value, list...)
	orders := [][]any{reversed(items)}
	// The rotations put each condition first once, and last once.
	for i := 1; i < min(len(items), maxConditions) && len(items) > 2; i++ {
		orders = append(orders, slices.Concat(items[i:], items[:i]))
	}
	for _, order := range orders {
		if result, ok := c.try(resource.With(list, order)); ok && (result.Status == health.Healthy) != (answer.Status == health.Healthy) {
			return result.Answer, true
		}
	}
	return answer, false
}
