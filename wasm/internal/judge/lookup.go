package judge

import (
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/whygreen/whygreen/wasm/internal/builtin"
	"github.com/whygreen/whygreen/wasm/internal/config"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// Source says where a rule comes from.
type Source string

// The sources, as the report spells them.
const (
	FromDeletion Source = "deletion"
	FromConfig   Source = "config"
	FromBundled  Source = "bundled"
	FromBuiltin  Source = "builtin"
	// FromPlural is a CustomHealth, or Plural's generic check.
	FromPlural Source = "plural"
	// FromLink is a permalink's copy of a bundled script, where it is not the same as ours.
	FromLink Source = "link"
	// FromFolder is a script under test, which no lookup chooses.
	FromFolder Source = "folder"
)

// Rule is anything that can answer for a resource: a script, a Go check, or its deletion.
type Rule struct {
	Source   Source
	Key      string
	Script   string
	OpenLibs bool
	Custom   *config.Rule
	Check    *builtin.Check
}

// Folders finds scripts kept in Argo CD's layout: by GROUP/Kind, with _ as a wildcard.
type Folders struct {
	scripts   map[string]string
	wildcards []string
}

// NewFolders indexes scripts by their folder.
func NewFolders(scripts map[string]string) Folders {
	folders := slices.Sorted(maps.Keys(scripts))
	return Folders{scripts, slices.DeleteFunc(folders, func(folder string) bool { return !strings.Contains(folder, "_") })}
}

// Matching lists the folders that cover an identity, the one that wins first.
func (f Folders) Matching(identity string) []string {
	var folders []string
	if _, ok := f.scripts[identity]; ok {
		folders = append(folders, identity)
	}
	for _, folder := range f.wildcards {
		if folder != identity && FolderCovers(folder, identity) {
			folders = append(folders, folder)
		}
	}
	return folders
}

// FolderCovers reads _ as any run of characters other than a slash.
func FolderCovers(folder, identity string) bool {
	// Most folders differ in their first run of plain text, and a large catalog asks about each for every case.
	if literal, _, _ := strings.Cut(strings.TrimLeft(folder, "_"), "_"); !strings.Contains(identity, literal) {
		return false
	}
	matches, _ := path.Match(strings.ReplaceAll(folder, "_", "*"), identity)
	return matches
}

// Candidates lists every rule that applies to a resource. The first answers, and hides the others.
func (j *Judge) Candidates(resource manifest.Resource) []Rule {
	target := config.Type{Group: resource.Group, Version: resource.Version, Kind: resource.Kind}
	rules, known := j.candidates[target]
	if !known {
		rules = j.lookUp(resource)
		j.candidates[target] = rules
	}
	if IsBeingDeleted(resource) || j.Config.Plural && HasDeletionTime(resource) {
		return append([]Rule{{Source: FromDeletion, Key: "metadata.deletionTimestamp"}}, rules...)
	}
	return rules
}

// CandidatesForTest can leave out the deletion step, as Argo CD's own tests do.
func (j *Judge) CandidatesForTest(resource manifest.Resource, skipDeletion bool) []Rule {
	rules := j.Candidates(resource)
	if skipDeletion && len(rules) > 0 && rules[0].Source == FromDeletion {
		return rules[1:]
	}
	return rules
}

// RuleFor is the rule for the resource's kind, whether or not it is being deleted, or nil.
func (j *Judge) RuleFor(resource manifest.Resource) *Rule {
	if rules := j.CandidatesForTest(resource, true); len(rules) > 0 {
		return &rules[0]
	}
	return nil
}

// CustomRule is a rule of the configuration.
func CustomRule(custom *config.Rule) Rule {
	rule := Rule{Source: FromConfig, Key: custom.Name, Script: custom.Script.Value, OpenLibs: custom.OpenLibs, Custom: custom}
	if custom.Type != nil {
		rule.Source = FromPlural
	}
	return rule
}

func (j *Judge) lookUp(resource manifest.Resource) []Rule {
	if j.Config.Plural {
		return j.lookUpPlural(resource)
	}
	identity := resource.Identity()
	var rules []Rule
	for _, custom := range j.Config.Rules {
		if custom.Name == identity {
			rules = slices.Insert(rules, 0, CustomRule(custom))
		} else if custom.Covers(identity) {
			rules = append(rules, CustomRule(custom))
		}
	}
	var bundled []Rule
	for _, folder := range j.Bundled.Matching(identity) {
		bundled = append(bundled, Rule{Source: FromBundled, Key: folder, Script: j.Bundled.scripts[folder], OpenLibs: true})
	}
	rules = append(rules, j.withCarried(bundled, identity)...)
	if check := builtin.Find(builtin.Checks, resource.Group, resource.Kind); check != nil {
		rules = append(rules, Rule{Source: FromBuiltin, Key: identity, Check: check})
	}
	return rules
}

// HasDeletionTime reports whether the resource carries a deletionTimestamp that Kubernetes' libraries can read.
func HasDeletionTime(resource manifest.Resource) bool {
	stamp := manifest.GetString(resource.Value, "metadata", "deletionTimestamp")
	if stamp == "" {
		return false
	}
	at, err := time.Parse(time.RFC3339, stamp)
	return err == nil && !at.IsZero()
}

// IsBeingDeleted reports whether Argo CD answers for the resource without asking any rule.
func IsBeingDeleted(resource manifest.Resource) bool {
	if !HasDeletionTime(resource) {
		return false
	}
	heldAsHook := false
	for _, finalizer := range manifest.GetList(resource.Value, "metadata", "finalizers") {
		name, isString := finalizer.(string)
		if !isString {
			return true // such a list reads as empty
		}
		heldAsHook = heldAsHook || name == "argocd.argoproj.io/hook-finalizer"
	}
	return !heldAsHook
}
