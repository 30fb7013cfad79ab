package script

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"
	luajson "layeh.com/gopher-json"

	"github.com/whygreen/whygreen/wasm/internal/health"
	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// InvalidStatus is Argo CD's message for a status that it does not know.
const InvalidStatus = "Lua returned an invalid health status"

// toLua copies a manifest into Lua. Keys go in sorted, so that pairs has one order; Argo CD's is random.
func (r *run) toLua(state *lua.LState, value any, at *field) lua.LValue {
	switch value := value.(type) {
	case string:
		return lua.LString(value)
	case bool:
		return lua.LBool(value)
	case json.Number:
		number, _ := value.Float64()
		return lua.LNumber(number)
	case []any:
		table := state.CreateTable(len(value), 0)
		at = r.tracer.register(table, value, at)
		for i, item := range value {
			table.Append(r.toLua(state, item, at.child(i)))
		}
		return table
	case map[string]any:
		table := state.CreateTable(0, len(value))
		at = r.tracer.register(table, value, at)
		keys := make([]string, 0, 8)
		for key := range value {
			keys = append(keys, key)
		}
		slices.Sort(keys)
		for _, key := range keys {
			var next *field
			if at != nil {
				next = at.child(key)
			}
			table.RawSetString(key, r.toLua(state, value[key], next))
		}
		return table
	}
	return lua.LNil
}

// readReturned goes through JSON as Argo CD does: its errors and its tolerance come from there.
func readReturned(value lua.LValue) (verdict health.Verdict, returned string, err error) {
	if value == lua.LNil {
		return verdict, "", nil
	}
	if value.Type() != lua.LTTable {
		return verdict, value.String(), fmt.Errorf("expect table output from Lua script, not %s", value.Type())
	}
	if err := CheckSize(value); err != nil {
		return verdict, "", err
	}
	encoded, err := luajson.Encode(value)
	if err != nil {
		return verdict, "", err
	}
	var wrongType *json.UnmarshalTypeError
	switch err := json.Unmarshal(encoded, &verdict); {
	case errors.As(err, &wrongType):
		return health.Verdict{}, string(encoded), nil
	case err != nil:
		return health.Verdict{}, "", err
	case !verdict.Status.Valid():
		return health.Verdict{Status: health.Unknown, Message: InvalidStatus}, string(encoded), nil
	}
	return verdict, "", nil
}

// CheckSize refuses a value that is small in Lua but would be huge or too deep once written out.
func CheckSize(value lua.LValue) error {
	seen := map[*lua.LTable]bool{}
	size := 0
	var err error
	var measure func(value lua.LValue, depth int)
	measure = func(value lua.LValue, depth int) {
		text, _ := value.(lua.LString)
		// Each level of the encoder copies what lies below it.
		if size += (len(text) + 1) * (depth + 1); size > maxHeapGrowth/4 {
			err = errHeap
		}
		table, ok := value.(*lua.LTable)
		switch {
		case !ok || err != nil || seen[table]:
		case depth >= manifest.MaxDepth:
			err = errResultDepth
		default:
			seen[table] = true
			table.ForEach(func(key, item lua.LValue) {
				measure(key, depth+1)
				measure(item, depth+1)
			})
		}
	}
	measure(value, 0)
	return err
}
