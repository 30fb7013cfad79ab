// Package catalog reads folders of rules in Argo CD's layout and runs their tests.
//
// It is the only package that knows where Argo CD's bundled scripts come from.
package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"

	bundled "github.com/argoproj/argo-cd/v3/resource_customizations"

	"github.com/whygreen/whygreen/wasm/engine"
)

// ArgoCDVersion is the release whose scripts are embedded. A test holds it to go.mod.
const ArgoCDVersion = "v3.5.13"

const scriptFile = "health.lua"

// Sources says where rules come from. The zero value is what is embedded.
type Sources struct {
	// Bundled replaces Argo CD's resource_customizations folder, and BundledVersion names its release.
	Bundled        fs.FS
	BundledVersion string
}

func (s Sources) bundled() (fs.FS, string) {
	if s.Bundled == nil {
		return bundled.Embedded, ArgoCDVersion
	}
	return s.Bundled, cmp.Or(s.BundledVersion, "(unnamed release)")
}

// Pack reads the scripts that the engine needs, and none of their tests.
func (s Sources) Pack() (engine.Pack, error) {
	files, version := s.bundled()
	pack := engine.Pack{Version: version, Bundled: map[string]string{}}
	for _, pattern := range []string{"*/", "*/*/"} {
		names, _ := fs.Glob(files, pattern+scriptFile)
		for _, name := range names {
			text, err := fs.ReadFile(files, name)
			if err != nil {
				return pack, fmt.Errorf("reading Argo CD's scripts: %w", err)
			}
			pack.Bundled[path.Dir(name)] = string(text)
		}
	}
	if len(pack.Bundled) == 0 {
		return pack, errors.New("the bundled folder has no GROUP/Kind/health.lua: give Argo CD's resource_customizations folder")
	}
	return pack, nil
}
