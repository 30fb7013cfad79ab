//go:build js

// Command wasm is the engine inside the playground's worker.
package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/whygreen/whygreen/wasm/engine"
)

func main() {
	host := js.Global().Get("whygreenHost")
	var pack engine.Pack
	if err := json.Unmarshal([]byte(host.Get("pack").String()), &pack); err != nil {
		panic(err)
	}
	watch := host.Get("watch")
	handle := engine.NewWorker(pack, func(running bool) { watch.Invoke(running) })
	host.Set("handle", js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer, err := handle([]byte(args[0].String()))
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return map[string]any{"json": string(answer)}
	}))
	select {}
}
