// Package share prepares texts for a permalink: it looks for secrets, and cuts resources down to what a rule reads.
package share

import (
	"regexp"
	"slices"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

const maxSecrets = 50

type sign struct {
	what    string
	pattern string
}

// Compiled on use: most runs of the command never look for secrets.
var signs = []sign{
	{"a private key", `PRIVATE KEY( BLOCK)?-----`},
	{"last-applied-configuration, a copy of the whole resource", `kubectl\.kubernetes\.io/last-applied-configuration`},
	{"a token", `\b(eyJ[\w-]{8,}\.[\w-]{8,}\.|gh[pousr]_\w{20}|github_pat_\w{20}|glpat-[\w-]{16}|xox[abprs]-[\w-]{10}|(AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30}|hvs\.[\w-]{20}|sk[-_]\w[\w-]{24}|Bearer [\w.~+/-]{12})|hooks\.slack\.com/services/\w`},
	{"a password in a URL", `://[^\s/:@]+:[^\s/@$]+@`},
}

const (
	secretName = `([\w.-]*(?:password|passwd|passphrase|bindpw|token|secret|(?:api|access|private|secret)[_-]?key|key-data))`
	quotes     = `\\?["']?`
	// A key with its value, a variable of a container, or an assignment of a literal.
	assignment = `(?i)` + secretName + quotes + `(?::[ \t]*(?:[|>]-?\s+)?|,?\s+"?value"?:[ \t]*|=| = \\?["'])` + quotes + `([^\s"'\\,}]+)`
	secretText = `(?s)kind"?: *["']?Secret\b.*(?:data|Data)"?:|(?:data|Data)"?:.*kind"?: *["']?Secret\b`
)

// Secrets lists what looks secret in a text. It reads comments and broken documents too, since a link carries them.
func Secrets(reader *manifest.Reader, file *manifest.Text) []health.Finding {
	var findings []health.Finding
	note := func(what string, at health.Place) {
		if !slices.ContainsFunc(findings, func(other health.Finding) bool { return other.Place == at }) {
			findings = append(findings, health.Finding{Code: "looks-secret", Severity: health.Warning, Message: what, Place: at})
		}
	}
	for _, document := range reader.Documents(file) {
		if document.Fault != nil && regexp.MustCompile(secretText).MatchString(document.Source().Value) {
			note("a Secret's data", document.Place())
		}
		for _, node := range manifest.Unlist(document.Node) {
			for _, path := range secretData(node.Value, nil) {
				if len(findings) < maxSecrets {
					note("a Secret's data", node.At(path...).Place())
				}
			}
		}
	}
	for _, sign := range signs {
		for _, at := range regexp.MustCompile(sign.pattern).FindAllStringIndex(file.Value, maxSecrets) {
			note(sign.what, file.PlaceAt(at[0]))
		}
	}
	for _, at := range regexp.MustCompile(assignment).FindAllStringSubmatchIndex(file.Value, -1) {
		if name := file.Value[at[2]:at[3]]; len(findings) < maxSecrets && isCredential(name, file.Value[at[4]:at[5]]) {
			note("a value for "+manifest.Shorten(name, 60), file.PlaceAt(at[0]))
		}
	}
	slices.SortStableFunc(findings, func(a, b health.Finding) int { return a.Line - b.Line })
	return findings
}

// secretData finds Secrets at any depth, as in a chart's extraObjects.
func secretData(value any, at manifest.Path) []manifest.Path {
	var paths []manifest.Path
	for key, field := range manifest.GetMap(value) {
		if (key == "data" || key == "stringData") && manifest.Get(value, "kind") == "Secret" && len(manifest.GetMap(field)) > 0 {
			paths = append(paths, at.To(key))
		}
		paths = append(paths, secretData(field, at.To(key))...)
	}
	for i, item := range manifest.GetList(value) {
		paths = append(paths, secretData(item, at.To(i))...)
	}
	return paths
}

// isCredential tells a credential from a reference to one, such as Argo CD's $key or the name of a Secret.
func isCredential(name, value string) bool {
	name = strings.ToLower(name)
	switch {
	case strings.ContainsAny(value[:1], "$<{[#=") || slices.Contains([]string{"true", "false", "null"}, strings.ToLower(value)):
		return false
	case strings.HasSuffix(name, "secretkey") && !strings.ContainsAny(value, "0123456789"):
		return false
	case strings.HasSuffix(name, "secret") && !strings.Contains(name, "client") && !strings.ContainsAny(name, "._"):
		return len(value) >= 16 && !strings.Contains(value, "-")
	}
	return true
}
