package config

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

func (c *Config) readFile(file *manifest.Text) {
	documents := c.reader.Documents(file)
	c.Appendable, c.HasDocuments = file, len(documents) > 0
	for _, document := range documents {
		if document.Fault != nil {
			c.refuseWith(*document.Fault)
			continue
		}
		if c.expect(isMap(document.Node), document.Node, "a ConfigMap", "a map") {
			c.readData(document.Folded("data"))
			c.Home = &Home{document.Node, manifest.Path{"data"}}
		}
	}
}

func (c *Config) readData(data manifest.Node) {
	c.expect(isMap(data), data, "data", "a map of strings")
	for _, key := range data.Keys() {
		node := data.At(key)
		if !isScalar(node) {
			c.refuse(node, fmt.Sprintf("the value of %s is %s, but a ConfigMap's data holds only strings", key, manifest.Describe(node.Value)),
				`Put "|" after the key's colon, so that the lines below it are one string.`)
			continue
		}
		c.Data[key] = Entry{key, node.TextAs(scalarText(node.Value)), node}
	}
}

// scalarText is the string that Argo CD's command makes of an unquoted value.
func scalarText(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case json.Number:
		if _, err := value.Int64(); err != nil {
			number, _ := value.Float64()
			return strconv.FormatFloat(number, 'g', -1, 32)
		}
	}
	return fmt.Sprint(value)
}
