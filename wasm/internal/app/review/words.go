package review

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// spelt is a value as a message shows it: a string as it is, anything else as JSON, and "" for nothing.
func spelt(node manifest.Node) string {
	text, isString := node.Value.(string)
	if !isString && node.Value != nil {
		compact, _ := json.Marshal(node.Value)
		text = string(compact)
	}
	return manifest.Shorten(text, 200)
}

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}

// nearest is the candidate that the word is a slip of the keys for, or "".
func nearest(word string, candidates []string) string {
	best, least := "", min(2, len(word)/2)+1
	for _, candidate := range candidates {
		if max(len(word)-len(candidate), len(candidate)-len(word)) >= least {
			continue
		}
		if distance := editDistance(strings.ToLower(word), strings.ToLower(candidate)); distance < least {
			best, least = candidate, distance
		}
	}
	return best
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
