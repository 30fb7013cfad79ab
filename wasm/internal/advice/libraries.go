package advice

import (
	"regexp"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/config"
	"github.com/whygreen/whygreen/wasm/internal/export"
	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
	"github.com/whygreen/whygreen/wasm/internal/script"
)

var (
	missingMember = regexp.MustCompile(`non-table object\((nil|string)\) with key '(\w+)'`)
	missingModule = regexp.MustCompile(`module (\w+) not found`)
)

// closedLibrary recognises a use of a library that argocd-cm does not open. To Lua it is just another nil.
func (c inquiry) closedLibrary(failure *script.Failure) *health.Finding {
	rule := c.custom()
	if rule == nil {
		return nil
	}
	if module := missingModule.FindStringSubmatch(failure.Text); module != nil && slices.Contains(script.OpenLibraries, module[1]) {
		return new(inScript("needs-open-libs", health.Error, rule, failure.Line,
			"require cannot load the "+module[1]+" library in Argo CD. With open libraries it is a global.",
			"Remove the require, and set useOpenLibs for this rule."))
	}
	member := missingMember.FindStringSubmatch(failure.Text)
	if rule.OpenLibs || member == nil {
		return nil
	}
	program := c.judge.Program(c.result.Rule)
	for _, library := range script.OpenLibraries {
		isMethod := library == "string" && member[1] == "string" && script.IsStringMethod(member[2])
		isUsed := regexp.MustCompile(`(^|[^.\w]|\.\.)` + library + `\s*\.\s*` + member[2] + `\b`).MatchString(rule.Script.Value)
		if isMethod || member[1] == "nil" && program.Expects(library) > 0 && isUsed {
			return new(c.openLibsFinding(health.Error, failure.Line,
				library+"."+member[2]+" is unavailable: scripts in argocd-cm run without Lua's "+library+" library. Argo CD says: "+failure.Text))
		}
	}
	return nil
}

// unreachedLibrary is the same fault on a line that this resource does not reach.
func (c inquiry) unreachedLibrary() []health.Finding {
	if rule := c.custom(); rule != nil && !rule.OpenLibs && c.result.Outcome != health.Failed {
		for _, library := range script.OpenLibraries {
			if line := c.judge.Program(c.result.Rule).Expects(library); line > 0 {
				return []health.Finding{c.openLibsFinding(health.Info, line,
					"The script names Lua's "+library+" library, which is closed in argocd-cm. It will fail for a resource that makes it use it.")}
			}
		}
	}
	return nil
}

func (c inquiry) openLibsFinding(severity health.Severity, line int, message string) health.Finding {
	rule := c.custom()
	finding := inScript("needs-open-libs", severity, rule, line, message, "")
	key := config.OpenLibsPrefix + strings.TrimPrefix(rule.Key, config.HealthPrefix)
	if rule.Key == config.BlockKey {
		key = config.OpenLibsPrefix + config.Target(rule.Name)
	}
	// A key of its own wins over the entry's field.
	switch _, hasKey := c.judge.Config.Data[key]; {
	case rule.Key == config.BlockKey && !hasKey:
		finding.Fix, finding.Edits = "Add health.lua.useOpenLibs: true to this entry.", rule.Node.Set(manifest.Path{"health.lua.useOpenLibs"}, true)
	case rule.Bare:
		whole := export.Write([]export.Rule{{Name: c.resource.Identity(), Script: rule.Script.Value, OpenLibs: true}}, nil).ConfigMap
		finding.Fix, finding.Edits = "Put the script in a ConfigMap, with useOpenLibs set for it.", rule.Script.Replace(0, len(rule.Script.Value), whole)
	default:
		finding.Fix = "Add " + key + `: "true" beside the script.`
		if edits, place := export.SetData(c.judge.Config, map[string]any{key: "true"}); place.File == finding.File {
			finding.Edits = edits
		}
	}
	return finding
}
