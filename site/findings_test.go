package site

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/whygreen/whygreen/docs"
)

var codeInSource = regexp.MustCompile(`(?:Code(?:, [\w.]+)*(?::| =) |\()"([a-z]+(?:-[a-z]+)+)",?(?: health\.| Severity| severity|\n|, [a-z])`)

func TestTheManualExplainsEveryFinding(t *testing.T) {
	b, err := newBuilder(Options{})
	if err == nil {
		err = b.addManual(docs.Pages)
	}
	if err != nil {
		t.Fatal(err)
	}
	codes := map[string]bool{}
	_ = fs.WalkDir(os.DirFS("../wasm"), ".", func(name string, _ fs.DirEntry, _ error) error {
		if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			source, _ := os.ReadFile("../wasm/" + name)
			for _, match := range codeInSource.FindAllSubmatch(source, -1) {
				codes[string(match[1])] = true
			}
		}
		return nil
	})
	for code := range codes {
		if b.findingPages[code] == "" {
			t.Errorf("no page has the heading ### %s", code)
		}
	}
	if len(codes) < 40 {
		t.Errorf("only %d codes were found in the source", len(codes))
	}
}
