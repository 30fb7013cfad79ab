package advice

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
	"github.com/whygreen/whygreen/wasm/internal/script"
)

// Field is one whose removal or change alters the verdict.
type Field struct {
	Path  string `json:"path"`
	Value string `json:"value"`
	health.Place

	steps manifest.Path
}

func (c inquiry) field(path manifest.Path) Field {
	node := c.resource.At(path...)
	return Field{path.String(), quoted(node.Value), node.Place(), path}
}

// isUnder reports whether some field lies at or below a path.
func isUnder(fields []Field, path manifest.Path) bool {
	return slices.ContainsFunc(fields, func(f Field) bool { return f.steps.HasPrefix(path) })
}

// decidingFields leaves out a map or list that was only the way to other fields.
func (c inquiry) decidingFields() []Field {
	skipped := map[string]bool{}
	for _, path := range c.result.Reads {
		for end := range len(path) {
			skipped[path[:end].String()] = true
		}
	}
	var fields []Field
	words := c.comparedWords()
	for _, path := range c.result.Reads {
		value, name := manifest.Get(c.resource.Value, path...), path.String()
		if value == nil || skipped[name] || c.budget.spent {
			continue
		}
		skipped[name] = true
		alters := func(other any) bool {
			result, ok := c.try(c.resource.With(path, other))
			return ok && result.Answer != c.result.Answer
		}
		if alters(nil) || slices.ContainsFunc(changesOf(value), alters) || manifest.GetString(value) != "" && !namesItem(path) && slices.ContainsFunc(words, alters) {
			fields = append(fields, c.field(path))
		}
	}
	return fields
}

// namesItem holds for a field of a list's item other than its status or reason: given another's name, any item would matter.
func namesItem(path manifest.Path) bool {
	return slices.ContainsFunc(path, func(step any) bool { _, isIndex := step.(int); return isIndex }) && !slices.Contains(manifest.Path{"status", "reason", "state", "phase"}, path[len(path)-1])
}

func changesOf(value any) []any {
	switch value := value.(type) {
	case bool:
		return []any{!value}
	case json.Number:
		number, _ := value.Float64()
		return []any{asNumber(int64(number) + 1), asNumber(int64(number) - 1), asNumber(int64(number) + 1000), asNumber(0)}
	case string:
		return []any{value + "-changed"}
	case []any:
		return []any{append(slices.Clone(value), map[string]any{})}
	}
	return nil
}

var capitalised = regexp.MustCompile(`\b[A-Z]\w+`)

// comparedWords are the values that the rule looks for.
func (c inquiry) comparedWords() []any {
	var words []string
	if check := c.result.Rule.Check; check != nil {
		words = capitalised.FindAllString(fmt.Sprint(check.Rows()), -1)
	} else {
		words = script.OutlineOf(c.result.Rule.Script).Compared
	}
	var distinct []any
	for _, word := range words {
		if len(distinct) < 16 && !slices.Contains(distinct, any(word)) {
			distinct = append(distinct, word)
		}
	}
	return distinct
}

// absentFields names only the outermost absent part of each path.
func (c inquiry) absentFields() []string {
	var names []string
	for _, path := range absentAmong(c.resource, c.result.Reads) {
		for len(path) > 1 && manifest.Get(c.resource.Value, path[:len(path)-1]...) == nil {
			path = path[:len(path)-1]
		}
		if name := path.String(); len(names) < 50 && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// waitsForAbsentField finds a Progressing that only one absent field stands between and Healthy.
func (c inquiry) waitsForAbsentField() []health.Finding {
	isCheck := c.result.Rule.Check != nil
	if !isCheck && isEmpty(manifest.Get(c.resource.Value, "status")) {
		return nil // a new resource is rightly Progressing
	}
	fillers := []any{[]any{map[string]any{"ip": "192.0.2.1"}}, true, "x", asNumber(1), manifest.Get(c.resource.Value, generationPath...)}
	for _, word := range c.comparedWords() {
		fillers = append(fillers, word, []any{map[string]any{"type": word, "status": "True"}})
	}
	for _, path := range c.result.Reads {
		// The Go checks' counts are left out while they are 0, and do come.
		if c.budget.spent || path[0] != "status" || !isEmpty(manifest.Get(c.resource.Value, path...)) || isCheck && !strings.HasSuffix(path.String(), "loadBalancer.ingress") {
			continue
		}
		heals := func(filler any) bool {
			result, _ := c.try(c.resource.With(path, filler))
			return result.Status == health.Healthy
		}
		if !slices.ContainsFunc(fillers, heals) {
			continue
		}
		fix := "Check that the controller writes this field at all; if it does not, the rule must look elsewhere."
		if isCheck {
			fix = "Have the controller publish its address, or override the check."
		}
		return []health.Finding{c.atField("waits-for-absent-field", health.Info, path,
			fmt.Sprintf("%s stays Progressing until %s is filled (%s), which may be never.", c.resource.Title(), path, c.neighbours(path)), fix)}
	}
	return nil
}
