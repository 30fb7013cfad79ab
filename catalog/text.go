package catalog

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadText decodes a file as people save it: UTF-8, or what its byte order mark says.
func ReadText(file io.Reader) (string, error) {
	text, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	return string(text), err
}
