package config

import (
	"strings"

	"github.com/gobwas/glob"
)

// pattern is a rule's name read as a wildcard. One that does not compile matches nothing.
type pattern struct{ glob glob.Glob }

// IsPattern reports whether a rule's name can match more than itself.
func IsPattern(name string) bool { return strings.ContainsAny(name, `*?[{\`) }

func compilePattern(name string) (compiled *pattern) {
	if !IsPattern(name) {
		return nil
	}
	compiled = &pattern{}
	defer func() { _ = recover() }() // the library panics on some malformed patterns
	compiled.glob, _ = glob.Compile(name)
	return compiled
}

// Covers reports whether the rule's name, as a pattern, matches an identity.
func (r *Rule) Covers(identity string) (matches bool) {
	if r.pattern == nil || r.pattern.glob == nil {
		return false
	}
	defer func() { _ = recover() }()
	return r.pattern.glob.Match(identity)
}
