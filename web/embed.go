// Package web holds the page's built assets: scripts, styles and the engine's wasm.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var dist embed.FS

// Assets is empty until make build has run.
func Assets() fs.FS {
	assets, _ := fs.Sub(dist, "dist")
	return assets
}
