package manifest

import "strings"

// piece is one document's text, and its value once that is known.
type piece struct {
	text    *Text
	isJSON  bool
	decoded decoded
	list    *Text // that it is an item of
}

// split cuts a text into documents, so that one fault spoils only one of them.
func split(text *Text, documentLimit int) []*piece {
	var pieces []*piece
	margin := marginOf(text.Value)
	start, offset, filled, continued := 0, 0, false, false
	cut := func(end int) {
		if filled {
			document := text.Slice(start, end)
			parts := splitList(document, documentLimit)
			if parts == nil {
				parts = splitJSON(document)
			}
			pieces = append(pieces, parts...)
		}
		filled = false
	}
	for line := range strings.Lines(text.Value) {
		if indent := indentOf(line); indent <= margin && isMarker(line[indent:]) {
			cut(offset)
			start = offset + indent + len("---")
			filled = isContent(line[indent+len("---"):])
		} else if continued && !keyLine.MatchString(line[indent:]) || indent <= margin && isFraming(line) {
			cut(offset)
			start, continued = offset+len(line), strings.HasSuffix(line, " \\\n")
		} else {
			filled, continued = filled || isContent(line) && !strings.HasPrefix(line, "%YAML"), false
		}
		offset += len(line)
	}
	cut(offset)
	return pieces
}

func isMarker(line string) bool {
	return (strings.HasPrefix(line, "---") || strings.HasPrefix(line, "...")) && (len(line) == 3 || isBlank(line[3]))
}

// marginOf is the indentation that every line shares.
func marginOf(text string) int {
	margin := len(text)
	for line := range strings.Lines(text) {
		if margin == 0 {
			break
		}
		if indentOf(line) < margin && isContent(line) && !isFraming(line) {
			margin = indentOf(line)
		}
	}
	return margin
}

// splitJSON gives JSON to the JSON decoder, which is much faster and takes one value after another.
// What that cannot read is left to YAML, up to the next line that opens an object.
func splitJSON(text *Text) []*piece {
	start := contentStart(text.Value)
	if rest := strings.TrimSpace(text.Value[start:]); rest == "" || (rest[0] != '{' && rest[0] != '[') {
		return []*piece{{text: text}}
	}
	var pieces []*piece
	// Only the first value is searched for items, or each of many broken lines would search all that follows.
	for decode := decodeJSONOnAllCores; ; decode = decodeJSON {
		rest := strings.TrimLeft(text.Value[start:], " \t\n")
		start = len(text.Value) - len(rest)
		if rest == "" {
			return pieces
		}
		if rest[0] == '#' {
			start = nextLine(text.Value, start)
			continue
		}
		value, size, err := decode(rest)
		if err == nil && !strings.HasPrefix(rest[size:], ":") {
			pieces = append(pieces, &piece{text: text.Slice(start, start+size), isJSON: true, decoded: decoded{value: value}})
		} else {
			size = len(rest)
			if next := strings.Index(rest, "\n{"); next >= 0 && rest[0] != '[' {
				size = next
			}
			from := start
			if pieces == nil {
				from = 0
			}
			pieces = append(pieces, &piece{text: text.Slice(from, start+size)})
		}
		start += size
	}
}
