package advice

import (
	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/judge"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// Config finds the mistakes that show in the configuration without running any rule.
func Config(j *judge.Judge, resources []manifest.Resource) []health.Finding {
	var findings []health.Finding
	for _, rule := range j.Config.Rules {
		findings = append(findings, incompleteType(rule, resources)...)
		findings = append(findings, wrongDialect(rule, j.Program(new(judge.CustomRule(rule))))...)
	}
	return findings
}
