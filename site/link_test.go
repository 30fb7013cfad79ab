package site

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/whygreen/whygreen/wasm/engine"
)

func init() { _ = flag.Set("rapid.seed", "1") }

// readFragment follows docs/permalinks.md, as another tool would.
func readFragment(fragment string) (scene engine.Scene, err error) {
	packed, err := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(fragment, "#v1."))
	if err != nil {
		return scene, err
	}
	return scene, json.NewDecoder(flate.NewReader(bytes.NewReader(packed))).Decode(&scene)
}

func TestLinksKeepAnyText(t *testing.T) {
	text := rapid.StringOf(rapid.OneOf(rapid.Rune(), rapid.RuneFrom([]rune("\t\n\r \"\\\u2028\uFEFF😀"))))
	rapid.Check(t, func(t *rapid.T) {
		sent := engine.Scene{Config: text.Draw(t, "config"), Manifest: text.Draw(t, "manifest")}
		got, err := readFragment(fragmentOf(sent))
		if err != nil || got.Config != sent.Config || got.Manifest != sent.Manifest {
			t.Fatalf("got %+v, error %v", got, err)
		}
	})
}
