package config

import (
	"regexp"
	"strings"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// The first statement decides, so that a script is still a script while it has a syntax error.
var luaStart = regexp.MustCompile(`^(--($|[^-])|(local|if|for|while|function|do|repeat)(\s|\(|$)|return($|[\s{("'])|[A-Za-z_][\w.\[\]"', ]*(=($|[^=])|\())`)

func isLua(text string) bool {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !strings.HasPrefix(line, "---") {
			return luaStart.MatchString(line)
		}
	}
	return false
}

// readBareLua makes a script the rule for whatever is pasted beside it.
func (c *Config) readBareLua(text *manifest.Text) {
	c.recogniseAt("Lua script", func() health.Place { return text.PlaceAt(0) })
	c.bare = NewRule("*")
	c.bare.Script, c.bare.Bare = text, true
	c.Appendable, c.Home = nil, nil
}

// readBareEntry does the same for an entry of resource.customizations that was copied without its name.
func (c *Config) readBareEntry(entry manifest.Node) {
	c.recognise("Entry of "+BlockKey, entry)
	c.bare = NewRule("*")
	c.bare.Bare, c.bare.Key, c.bare.Node = true, BlockKey, entry
	for _, key := range entry.Keys() {
		c.readBlockField(c.bare, key, entry.At(key))
	}
}
