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
	{"a password's hash", `\$2[aby]\$\d\d\$[./\w]{20}`},
	{"a password in a URL", `://[^\s/:@]+:[^\s/@$]+@`},
}

const (
	secretName = `([\w.-]*(?:password|passwd|passphrase|bindpw|token|secret|(?:api|access|private|secret)[_-]?key|key-data))`
	quotes     = `\\?["']?`
	// A key with its value, which may be on the next line; a variable of a container; or an assignment of a literal.
	assignment = `(?i)` + secretName + quotes + `(?::[ \t]*(?:[|>]-?\s+|\n[ \t]+)?|,?\s+"?value"?:[ \t]*|=| = \\?["'])(` + quotes + `)([^\s"'\\,}]+)`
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
	pattern, hasClients := regexp.MustCompile(assignment), strings.Contains(file.Value, "staticClients")
	for from := 0; len(findings) < maxSecrets; {
		at := pattern.FindStringSubmatchIndex(file.Value[from:])
		if at == nil {
			break
		}
		part := func(group int) string { return file.Value[from+at[2*group] : from+at[2*group+1]] }
		rest, _, _ := strings.Cut(file.Value[from+at[1]:], "\n")
		isProse := strings.Contains(part(0), ":\n") && strings.HasPrefix(rest, " ") && !strings.HasPrefix(rest, " #")
		if !isProse && isCredential(part(1), part(3), part(2) != "", hasClients) {
			note("a value for "+manifest.Shorten(part(1), 60), file.PlaceAt(from+at[0]))
		}
		from += at[3] // what looked like a value may be the next key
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
// In Dex's staticClients a plain "secret" is one.
func isCredential(name, value string, quoted, hasClients bool) bool {
	name = strings.ToLower(name)
	isLiteral := !strings.ContainsAny(value[:1], "$<{[#=") || quoted && value[0] == '#'
	switch {
	case strings.HasPrefix(name, "resource.customizations."): // a rule for a kind such as SealedSecret
		return false
	case !isLiteral || value == "-" || !quoted && strings.HasSuffix(value, ":") || slices.Contains([]string{"true", "false", "null"}, strings.ToLower(value)):
		return false
	case strings.HasSuffix(name, "secretkey") && !strings.ContainsAny(value, "0123456789"):
		return false
	case name == "secret" && hasClients, slices.Contains(webhookSecrets, name):
		return true
	case strings.HasSuffix(name, "secret") && !strings.Contains(name, "client") && !strings.ContainsAny(name, "._"):
		return len(value) >= 16 && !strings.Contains(value, "-")
	}
	return true
}

// webhookSecrets are the chart's credentials whose names look like those of a Secret.
var webhookSecrets = []string{"githubsecret", "gitlabsecret", "bitbucketserversecret", "gogssecret"}
