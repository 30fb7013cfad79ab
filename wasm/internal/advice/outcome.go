package advice

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/judge"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
	"github.com/whygreen/whygreen/wasm/internal/plural"
	"github.com/whygreen/whygreen/wasm/internal/script"
	"github.com/whygreen/whygreen/wasm/internal/spelling"
)

// outcomeMistakes are those that the result itself shows.
func (c inquiry) outcomeMistakes() []health.Finding {
	switch result := c.result; {
	case result.Rule == nil:
	case result.Rule.Source == judge.FromDeletion:
		return []health.Finding{c.atField("pending-deletion", health.Info, manifest.Path{"metadata", "deletionTimestamp"},
			c.resource.Title()+" has a deletionTimestamp, so it is Progressing whatever its status says, and no rule runs.",
			"Remove metadata.deletionTimestamp here to try the rule. On a cluster, see which finalizer holds it.")}
	case result.Outcome == health.Failed:
		return c.failure()
	case result.Status == "":
		return []health.Finding{c.noStatus()}
	case result.Message == script.InvalidStatus && result.Run.Returned != "":
		return []health.Finding{c.invalidStatus()}
	case result.Rule.Source == judge.FromPlural && result.Status != plural.Paused && (!result.Status.Valid() || result.Status == health.Suspended):
		return []health.Finding{c.atLine("plural-status", health.Warning, result.Run.Line,
			fmt.Sprintf("Plural accepts the status %s, but its console shows it as %s.", quoted(string(result.Status)), plural.ConsoleState(result.Status)),
			"Only Healthy, Degraded and Paused show as themselves.")}
	}
	return nil
}

// returned is a field of what the script returned, in any letter case.
func (c inquiry) returned(field string) any {
	var table any
	_ = json.Unmarshal([]byte(c.result.Run.Returned), &table) // a list or nothing has no field
	return manifest.Node{Value: table}.Folded(field).Value
}

var tableStart = regexp.MustCompile(`(?m)^[ \t]*(?:local )?(\w+)(?:\.status *=[^=]| *= *\{[^}]*\bstatus *=)`)

// resultName is the table that gets a status, if it can still be seen at the script's end.
func resultName(code string, program *script.Program) string {
	match := tableStart.FindStringSubmatch(code)
	if match == nil {
		return ""
	}
	if declared := spansOf(`\blocal +(`+match[1]+`)\b`, code); program.Sets(match[1]) == 0 && (declared == nil || unclosedBlock(code[:declared[0][0]]) >= 0) {
		return ""
	}
	return match[1]
}

func (c inquiry) noStatus() health.Finding {
	cause, fix := "no branch set a status", `Start from a default, such as {status = "Progressing"}.`
	var edits []health.Edit
	for _, field := range []string{"status", "message"} {
		if value := c.returned(field); value != nil && manifest.Describe(value) != "a string" {
			cause = fmt.Sprintf("its %s is %s (%s), and Argo CD drops a result with anything but strings", field, manifest.Describe(value), quoted(value))
			fix = "Wrap the value in tostring(…)."
		}
	}
	if rule := c.custom(); rule != nil && rule.Type == nil && c.judge.Program(c.result.Rule).Returns() == 0 {
		cause, fix = "the script returns nothing", "End it by returning a table with a status."
		if name := resultName(script.CodeOnly(rule.Script.Value), c.judge.Program(c.result.Rule)); name != "" {
			fix, edits = "End the script with: return "+name, appendLine(rule.Script, "return "+name)
		}
	}
	finding := c.atLine("no-status-returned", health.Warning, c.result.Run.Line,
		fmt.Sprintf("The verdict for %s is blank, because %s. Its application ignores it, and a sync wave waits for it for ever.", c.resource.Title(), cause), fix)
	finding.Edits = edits
	return finding
}

func (c inquiry) invalidStatus() health.Finding {
	status, what := manifest.GetString(c.returned("status")), manifest.Shorten(c.result.Run.Returned, 200)+", which has no status"
	if status != "" {
		what = fmt.Sprintf("the status %q", manifest.Shorten(status, 80))
	}
	finding := c.atLine("invalid-status", health.Error, c.result.Run.Line,
		fmt.Sprintf("For %s the script returned %s. Argo CD accepts only Healthy, Progressing, Degraded, Suspended, Missing and Unknown.", c.resource.Title(), what),
		"Map the resource's own words to one of those.")
	at := slices.IndexFunc(health.Statuses, func(s health.Status) bool {
		return spelling.Distance(strings.ToLower(string(s)), strings.ToLower(strings.TrimSpace(status))) <= 1
	})
	if rule := c.custom(); rule != nil && at >= 0 {
		// Where it is assigned or returned, or else passed on; never where a field is compared with it.
		literal := ` *["'](` + regexp.QuoteMeta(status) + `)["']`
		spans := spansOf(`(?:[^=~]=|\band|\bor|\breturn)`+literal, rule.Script.Value)
		if spans == nil {
			spans = spansOf(`[(,]`+literal, rule.Script.Value)
		}
		finding.Fix = fmt.Sprintf("Write %q.", health.Statuses[at])
		if finding.Edits = rule.Script.ReplaceEach(spans, func(string) string { return string(health.Statuses[at]) }); finding.Edits != nil {
			finding.Line = finding.Edits[0].From.Line
		}
	}
	return finding
}
