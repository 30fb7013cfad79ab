package export

import (
	"regexp"
	"strings"
)

var notInNames = regexp.MustCompile(`[^a-z0-9]+`)

// slug turns free text into the name of a file or a resource. It may be empty.
func slug(text, separator string) string {
	return strings.Trim(notInNames.ReplaceAllString(strings.ToLower(text), separator), separator)
}
