package review

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

var (
	offByDefault = []string{"true", "false"}
	onByDefault  = []string{"false", "true"}
	confirmable  = []string{"false", "confirm", "true"}
)

// optionValues includes the values that only spell out a default, which are harmless.
var optionValues = map[string][]string{
	"ApplyOutOfSyncOnly":          offByDefault,
	"ClientSideApplyMigration":    onByDefault,
	"CreateNamespace":             offByDefault,
	"Delete":                      confirmable,
	"FailOnSharedResource":        offByDefault,
	"Prune":                       confirmable,
	"PruneLast":                   offByDefault,
	"PrunePropagationPolicy":      {"foreground", "background", "orphan"},
	"Replace":                     offByDefault,
	"RespectIgnoreDifferences":    offByDefault,
	"ServerSideApply":             offByDefault,
	"SkipDryRunOnMissingResource": offByDefault,
	"Validate":                    onByDefault,
}

func (s spec) checkSyncOptions() (findings []health.Finding) {
	options := s.syncOptions()
	if _, isList := options.Value.([]any); !isList && options.Value != nil {
		return []health.Finding{{
			Code: "app-sync-option", Severity: health.Error, Place: options.Place(),
			Message: "syncOptions must be a list of strings, and is " + manifest.Describe(options.Value) + ".",
			Fix:     "Write one option a line, as in - CreateNamespace=true.",
		}}
	}
	for _, option := range options.Items() {
		if name, value, _ := strings.Cut(option.String(), "="); option.Value != nil && !slices.Contains(optionValues[name], value) {
			findings = append(findings, unknownOption(option))
		}
	}
	return findings
}

func unknownOption(option manifest.Node) health.Finding {
	finding := health.Finding{
		Code: "app-sync-option", Severity: health.Warning, Place: option.Place(),
		Message: fmt.Sprintf("Argo CD silently ignores the sync option %q: options are exact, case-sensitive strings.", spelt(option)),
	}
	if _, isString := option.Value.(string); !isString {
		finding.Severity = health.Error
		finding.Message = fmt.Sprintf("A sync option must be a string, and %s is %s.", spelt(option), manifest.Describe(option.Value))
	}
	switch name, value := meantOption(option); {
	case name == "":
		finding.Fix = "Remove it, or use one of " + strings.Join(optionNames(), ", ") + "."
	case value == "":
		finding.Fix = "Write " + name + "= and one of " + strings.Join(optionValues[name], ", ") + ", one option an entry."
	default:
		finding.Fix = "Write " + name + "=" + value + "."
		finding.Edits = option.Set(nil, name+"="+value)
	}
	return finding
}

// meantOption guesses the two halves of an option. One that it cannot guess is "".
func meantOption(option manifest.Node) (name, value string) {
	name, value, _ = strings.Cut(strings.Replace(option.String(), ":", "=", 1), "=")
	if keys := option.Keys(); len(keys) == 1 {
		name, value = keys[0], spelt(option.At(keys[0]))
	}
	name = nearest(strings.TrimSpace(name), optionNames())
	if value == "" && slices.Equal(optionValues[name], offByDefault) {
		return name, "true"
	}
	return name, nearest(strings.Trim(value, ` "'`), optionValues[name])
}

func optionNames() []string { return slices.Sorted(maps.Keys(optionValues)) }
