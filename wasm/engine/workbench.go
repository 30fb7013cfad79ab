package engine

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/export"
	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/judge"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
	"github.com/whygreen/whygreen/wasm/internal/matrix"
	"github.com/whygreen/whygreen/wasm/internal/plural"
)

// This file is the page's way from an experiment to a tested rule: keeping cases, running them, and exporting.

// keep turns a resource, or one of its probes, into a case that expects today's answer.
func (v *evaluation) keep(index int, probe *int) (TestCase, error) {
	if index >= len(v.resources) {
		return TestCase{}, errors.New("there is no resource to keep")
	}
	resource, answer := v.resources[index], v.results[index].Answer
	name, text := cmp.Or(resource.Name(), resource.Kind), resource.Source()
	if probe != nil {
		why, _ := v.advisor().Explain(index, resourceTime)
		if *probe >= len(why.Probes) {
			return TestCase{}, errors.New("that probe no longer applies")
		}
		chosen := why.Probes[*probe]
		name, text, answer = name+" with "+chosen.Name, manifest.YAML(chosen.Variant(resource).Value), chosen.Answer
	}
	return TestCase{Name: strings.ToLower(strings.TrimPrefix(strings.TrimPrefix(answer.Label(), "a "), "an ")) + ": " + name, Manifest: text, Want: answer}, nil
}

// matrixView is the Tests tab.
type matrixView struct {
	Cases    []CaseResult     `json:"cases,omitempty"`
	Coverage []ScriptCoverage `json:"coverage,omitempty"`
	// Missing are the usual states that no case expects.
	Missing []string `json:"missing,omitempty"`
}

func (v *evaluation) runCases(cases []TestCase, limits manifest.Limits) matrixView {
	var view matrixView
	if v.judge.Config.Refused != nil {
		return view
	}
	t, hasNew := tester{judge: v.judge.Aside()}, false
	for i, fixture := range matrix.ReadFixtures(cases, limits) {
		view.Cases = append(view.Cases, t.runCase(Suite{}, cases[i], fixture))
		hasNew = hasNew || fixture.Problem == "" && len(manifest.GetMap(fixture.Resource.Value, "status")) == 0
	}
	for _, status := range []Status{health.Healthy, health.Progressing, health.Degraded, health.Suspended} {
		if !slices.ContainsFunc(cases, func(tc TestCase) bool {
			return tc.Want.Status == status || status == health.Suspended && tc.Want.Status == plural.Paused
		}) {
			view.Missing = append(view.Missing, string(status))
		}
	}
	if !hasNew {
		view.Missing = append(view.Missing, "no status yet")
	}
	view.Coverage = t.covered()
	return view
}

// exports is some rules in every form that installs or contributes them.
type exports struct {
	// Rules are their names, and Total counts those of the configuration.
	Rules []string `json:"rules,omitempty"`
	Total int      `json:"total"`
	Forms *Forms   `json:"forms,omitempty"`
	// CustomHealth takes the place of Forms and Files under Plural.
	CustomHealth string            `json:"customHealth,omitempty"`
	Files        map[string]string `json:"files,omitempty"`
	// Notes say what the files leave out.
	Notes []string `json:"notes,omitempty"`
}

// export takes the rule of the chosen resource, or all rules if it has none of the user's or all are asked for.
func (v *evaluation) export(scene Scene, all bool, limits manifest.Limits) exports {
	cfg, cases := v.judge.Config, scene.Tests
	customs, identity := cfg.Rules, ""
	if scene.Resource < len(v.resources) {
		resource := v.resources[scene.Resource]
		if rule := v.judge.RuleFor(resource); rule != nil && rule.Custom != nil && !all {
			customs = append(customs[:0:0], rule.Custom)
		}
		if identity = resource.Identity(); len(cases) == 0 {
			// A folder without a case is no contribution.
			current, _ := v.keep(scene.Resource, nil)
			cases = []TestCase{current}
		}
	}
	result, fixtures := exports{Total: len(cfg.Rules), Files: map[string]string{}}, matrix.ReadFixtures(cases, limits)
	var rules []export.Rule
	for _, custom := range customs {
		rule := export.FromCustom(custom)
		if custom.Bare && identity == "" {
			continue
		} else if custom.Bare {
			rule.Name = identity
		}
		rules, result.Rules = append(rules, rule), append(result.Rules, rule.Name)
		if !cfg.Plural {
			v.contribute(&result, rule, func(r *judge.Rule) bool { return r != nil && r.Custom == custom }, cases, fixtures)
		}
	}
	if cfg.Plural {
		result.CustomHealth = export.CustomHealth(rules)
	} else if rules != nil {
		result.Forms = new(export.Write(rules, manifest.GetMap(cfg.Block.Value)))
	}
	return result
}

// contribute adds a rule's folder, with those of its cases that health_test.yaml can express.
func (v *evaluation) contribute(to *exports, rule export.Rule, isOwn func(*judge.Rule) bool, cases []TestCase, fixtures []matrix.Fixture) {
	if !rule.HasFolder() {
		to.Notes = append(to.Notes, fmt.Sprintf("No folder can be named %s, so the zip leaves that rule out.", rule.Name))
		return
	}
	var own []TestCase
	aside := v.judge.Aside()
	for i, tc := range cases {
		resource := fixtures[i].Resource
		if fixtures[i].Problem == "" && !isOwn(v.judge.RuleFor(resource)) {
			continue
		}
		if fixtures[i].Problem != "" || tc.Want.Outcome == OutcomeError || tc.Want.Outcome == OutcomeNoRule || judge.IsBeingDeleted(resource) && !tc.SkipDeletion {
			to.Notes = append(to.Notes, fmt.Sprintf("The zip leaves out %q: health_test.yaml can only expect a script's own verdict.", tc.Name))
			continue
		}
		if tc.AnyMessage {
			tc.Want.Message = aside.Apply(v.judge.RuleFor(resource), resource, false).Message
		}
		own = append(own, tc)
	}
	if own == nil {
		to.Notes = append(to.Notes, rule.Name+" has no case yet, and a catalog takes no rule without one.")
	}
	maps.Copy(to.Files, export.Contribution(rule, own))
}
