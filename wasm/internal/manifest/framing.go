package manifest

import (
	"regexp"
	"strings"
)

var (
	keyLine = regexp.MustCompile(`^[\w./*-]+:(\s|$)`)
	prompt  = regexp.MustCompile(`^([$%❯➜›λ](\s|$)|>( [\w./\\-]*\w( .*)?)?$|PS\b.*>|[A-Za-z]:\\.*>|(\(.*\) )?(\[?[\w.-]+@[\w.-]+.*([$#%>](\s|$)| [~/])|~[/ ]|/.*[$#%] |\w+-\d[\d.]*[$#] ))` +
		`|(^|\s)(kubectl|oc|helm|kustomize|argocd) (get|describe|template|build|kustomize|app|-)`)
)

// isFraming reports whether a line is a Markdown fence or a shell prompt: copied with a text, but no part of it.
func isFraming(line string) bool {
	line = strings.TrimSpace(line)
	if strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") {
		return true
	}
	return line != "" && strings.ContainsAny(line, " $%>") && !strings.ContainsRune(`{}"'#-`, rune(line[0])) && !keyLine.MatchString(line) && prompt.MatchString(line)
}

// Unframed is the text between the framing lines at its start and the fence that closes it.
func (t *Text) Unframed() *Text {
	start, end := 0, len(strings.TrimRight(t.Value, " \t\n"))
	offset := 0
	for line := range strings.Lines(t.Value) {
		if offset += len(line); isFraming(line) {
			start = offset
		} else if strings.TrimSpace(line) != "" {
			break
		}
	}
	if last := strings.LastIndexByte(t.Value[:end], '\n') + 1; last >= start && isFraming(t.Value[last:end]) {
		return t.Slice(start, last)
	}
	return t.Slice(start, len(t.Value))
}
