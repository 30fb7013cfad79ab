package site

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net/url"
	"sync"

	"github.com/whygreen/whygreen/wasm/engine"
)

const maxLinkContent = 16 << 20

// Link makes a permalink to the playground of the site at an address.
func Link(address *url.URL, scene engine.Scene) (string, error) {
	content := encodeScene(scene)
	if len(content) > maxLinkContent {
		return "", errors.New("the link would expand past the limit of 16 MiB, and no page would open it")
	}
	return address.String() + pack(content), nil
}

func fragmentOf(scene engine.Scene) string { return pack(encodeScene(scene)) }

func encodeScene(scene engine.Scene) []byte {
	var content bytes.Buffer
	encoder := json.NewEncoder(&content)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(scene) // plain data into a buffer
	return content.Bytes()
}

// A compressor takes a megabyte to set up, and a build makes thousands of links.
var compressors = sync.Pool{New: func() any {
	compressor, _ := flate.NewWriter(nil, flate.DefaultCompression)
	return compressor
}}

func pack(content []byte) string {
	var packed bytes.Buffer
	compressor := compressors.Get().(*flate.Writer)
	defer compressors.Put(compressor)
	compressor.Reset(&packed)
	_, _ = compressor.Write(content)
	_ = compressor.Close()
	return "#v1." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}
