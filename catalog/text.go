package catalog

import (
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadText decodes a file as people save it: UTF-8, or what its byte order mark says.
func ReadText(file io.Reader) (string, error) {
	var text strings.Builder
	_, err := io.Copy(&text, transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	return text.String(), err
}
