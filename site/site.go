// Package site turns the catalog and the manual into a static website.
//
// A site is built whole in memory before anything is written or served, and the
// same inputs always give the same bytes. All links are relative.
package site

import (
	"io/fs"

	"github.com/whygreen/whygreen/catalog"
	"github.com/whygreen/whygreen/wasm/engine"
)

// Options are the inputs of a build.
type Options struct {
	// Assets holds the built scripts, styles and wasm.
	Assets  fs.FS
	Sources catalog.Sources
}

// Files maps each path of a site, such as index.html, to its content.
type Files map[string][]byte

type builder struct {
	Options
	files  Files
	assets map[string]string // plain name to hashed path
	pack   engine.Pack
	engine *engine.Engine
}

// Build makes the site.
func Build(options Options) (Files, error) {
	pack, err := options.Sources.Pack()
	if err != nil {
		return nil, err
	}
	b := &builder{Options: options, files: Files{}, assets: map[string]string{}, pack: pack, engine: engine.New(pack)}
	for _, step := range []func() error{b.addAssets, b.addPlayground} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return b.files, nil
}
