package script

import (
	"regexp"
	"strings"
)

var (
	longBracket = regexp.MustCompile(`^(?:--)?\[(=*)\[`)
	shortText   = regexp.MustCompile(`^(?:--[^\n]*|"(?:\\(?s:.)|[^"\\\n])*"?|'(?:\\(?s:.)|[^'\\\n])*'?)`)
)

// CodeOnly blanks a script's comments and the inside of its strings, and keeps every offset and line.
// It does not need the script to compile.
func CodeOnly(source string) string {
	code := []byte(source)
	for at := 0; at < len(source); at++ {
		if !strings.ContainsRune(`-["'`, rune(source[at])) {
			continue
		}
		rest := source[at:]
		size := len(shortText.FindString(rest))
		if open := longBracket.FindStringSubmatch(rest); open != nil {
			inside, _, _ := strings.Cut(rest, "]"+open[1]+"]")
			size = min(len(inside)+len(open[1])+2, len(rest))
		}
		for i := at; i < at+size; i++ {
			isQuote := rest[0] != '-' && (i == at || i == at+size-1)
			if code[i] != '\n' && !isQuote {
				code[i] = ' '
			}
		}
		at += max(size-1, 0)
	}
	return string(code)
}
