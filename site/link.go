package site

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"sync"

	"github.com/whygreen/whygreen/wasm/engine"
)

// scene is a permalink's content: see docs/permalinks.md.
type scene struct {
	Config   string            `json:"config"`
	Manifest string            `json:"manifest"`
	Tab      string            `json:"tab,omitempty"`
	Tests    []engine.TestCase `json:"tests,omitempty"`
}

// A compressor takes a megabyte to set up, and a build makes thousands of links.
var compressors = sync.Pool{New: func() any {
	compressor, _ := flate.NewWriter(nil, flate.DefaultCompression)
	return compressor
}}

func (s scene) fragment() string {
	var packed bytes.Buffer
	compressor := compressors.Get().(*flate.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&packed)
	encoder := json.NewEncoder(compressor)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // plain data into a buffer
	_ = compressor.Close()
	return "#v1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}
