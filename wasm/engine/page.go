package engine

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// NewWorker returns the playground's end of the engine, with the page's limits.
// Its requests and answers are JSON whose form is private to the page that is built with it.
// watch is told when Lua starts and stops, since only the page can end a script that runs no instruction.
func NewWorker(pack Pack, watch func(running bool)) func(request []byte) (answer []byte, err error) {
	e := New(pack)
	e.limits, e.programs.Watch = manifest.PaneLimits, watch
	return func(encoded []byte) ([]byte, error) {
		var request pageRequest
		if err := json.Unmarshal(encoded, &request); err != nil {
			return nil, fmt.Errorf("reading the page's request: %w", err)
		}
		operation, ok := pageOperations[request.Op]
		if !ok {
			return nil, errors.New("unknown operation " + request.Op)
		}
		answer, err := operation(e, request)
		if err != nil {
			return nil, err
		}
		return json.Marshal(answer)
	}
}

// pageRequest mirrors web/src/engine/protocol.ts.
type pageRequest struct {
	Op string `json:"op"`
	Scene
}

var pageOperations = map[string]func(*Engine, pageRequest) (any, error){
	"evaluate": func(e *Engine, r pageRequest) (any, error) { return e.evaluate(r.Request()).report(), nil },
	"pin":      func(e *Engine, r pageRequest) (any, error) { return e.Pin(r.Scene), nil },
	"secrets":  func(e *Engine, r pageRequest) (any, error) { return e.Secrets(r.Scene), nil },
	"minimize": func(e *Engine, r pageRequest) (any, error) { return e.Minimize(r.Scene) },
}
