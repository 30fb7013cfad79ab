package manifest

import (
	"slices"
	"strings"
	"unicode/utf16"

	"go.yaml.in/yaml/v3"

	"github.com/whygreen/whygreen/wasm/internal/health"
)

// Replace gives the edit of the pasted text that changes this one between two offsets.
// It is nil where a wrapping scalar's style cannot hold the new text.
func (t *Text) Replace(from, to int, with string) []health.Edit {
	switch {
	case t.scalar != nil:
		return t.scalar.replace(from, to, with)
	case t.parent != nil:
		return t.parent.Replace(t.start+from, t.start+to, with)
	}
	return []health.Edit{{From: t.source.position(from), To: t.source.position(to), Text: with}}
}

// ReplaceEach replaces several spans. It is nil unless every span can be edited, and there are few enough for a small edit.
func (t *Text) ReplaceEach(spans [][]int, replace func(string) string) []health.Edit {
	if len(spans) > 5000 {
		return nil
	}
	var edits []health.Edit
	for _, span := range spans {
		more := t.Replace(span[0], span[1], replace(t.Value[span[0]:span[1]]))
		if more == nil {
			return nil
		}
		edits = append(edits, more...)
	}
	return edits
}

func (s *scalar) replace(from, to int, with string) []health.Edit {
	if s.locate(); s.offsets == nil {
		return nil
	}
	switch {
	case s.style&yaml.LiteralStyle != 0:
		if to == len(s.value) && strings.HasSuffix(s.value, "\n") && (from == to || s.value[max(from, 1)-1] == '\n') && from > 0 {
			// Past the last newline lies the next key, so work just before it.
			from, to, with = from-1, to-1, strings.TrimSuffix("\n"+with, "\n")
		}
		with = strings.ReplaceAll(with, "\n", "\n"+strings.Repeat(" ", s.indent))
	case s.style&yaml.DoubleQuotedStyle != 0:
		with = quote(with)
		with = with[1 : len(with)-1]
	case strings.Contains(with, "\n"):
		return nil
	case s.style&yaml.SingleQuotedStyle != 0:
		with = strings.ReplaceAll(with, "'", "''")
	case !isBlock(s.style) && (strings.Contains(with, ": ") || strings.Contains(with, " #")):
		return nil
	}
	return s.holder.Replace(int(s.offsets[from]), int(s.offsets[to]), with)
}

// HeaderEdit turns a folded block into a literal one. It is nil for a text in any other style.
func (t *Text) HeaderEdit() []health.Edit {
	if t.scalar == nil {
		return nil
	}
	s := t.scalar
	if s.locate(); s.style&yaml.FoldedStyle == 0 {
		return nil
	}
	return s.holder.Replace(s.header, s.header+1, "|")
}

// Apply carries out edits that do not overlap, as the page does.
func Apply(text string, edits []health.Edit) string {
	file := Open("", "", text)
	offsetOf := func(at health.Position) int {
		units := utf16.Encode([]rune(file.Line(at.Line)))
		return file.LineStart(at.Line) + len(string(utf16.Decode(units[:min(at.Column-1, len(units))])))
	}
	edits = slices.Clone(edits)
	slices.SortStableFunc(edits, func(a, b health.Edit) int { return offsetOf(a.From) - offsetOf(b.From) })
	var out strings.Builder
	done := 0
	for _, edit := range edits {
		out.WriteString(file.Value[done:max(offsetOf(edit.From), done)] + edit.Text)
		done = max(offsetOf(edit.To), done)
	}
	return out.String() + file.Value[done:]
}
