package script

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// packagePath is gopher-lua's default on Linux, where Argo CD runs.
const packagePath = "./?.lua;/usr/local/share/lua/5.1/?.lua;/usr/local/share/lua/5.1/?/init.lua"

func (r *run) installPackage(state *lua.LState) {
	loaded := state.NewTable()
	for _, name := range []string{"_G", "table"} {
		loaded.RawSetString(name, state.GetGlobal(name))
	}
	preload := state.NewTable()
	if r.Dialect == nil {
		preload.RawSetString("os", state.NewFunction(loadSmallOS))
	} else {
		for _, name := range OpenLibraries {
			loaded.RawSetString(name, state.GetGlobal(name))
		}
	}
	loaders := state.NewTable()
	loaders.Append(r.copyValue(state, "", libraries()["searchers"].values["1"]))
	loaders.Append(state.NewFunction(searchNoFiles))

	module := r.newLibrary(state, "package")
	module.RawSetString("path", lua.LString(packagePath))
	module.RawSetString("config", lua.LString("/\n;\n?\n!\n-\n"))
	module.RawSetString("preload", preload)
	module.RawSetString("loaders", loaders)
	module.RawSetString("loaded", loaded)
	state.SetGlobal("package", module)
	state.G.Registry.RawSetString("_LOADED", loaded)
	state.G.Registry.RawSetString("_LOADERS", loaders)
}

// searchNoFiles answers require as a machine without Lua modules does.
func searchNoFiles(state *lua.LState) int {
	name := strings.ReplaceAll(state.CheckString(1), ".", "/")
	path, ok := state.GetField(state.GetField(state.Get(lua.EnvironIndex), "package"), "path").(lua.LString)
	if !ok {
		state.RaiseError("package.path must be a string")
	}
	const before, after = "stat ", ": no such file or directory"
	checkString(state, strings.Count(string(path), "?")*len(name)+strings.Count(string(path), ";")*len(before+after))
	var tried []string
	for pattern := range strings.SplitSeq(string(path), ";") {
		tried = append(tried, before+strings.ReplaceAll(pattern, "?", name)+after)
	}
	state.Push(lua.LString(strings.Join(tried, "\n\t")))
	return 1
}

// loadSmallOS is what require("os") gives, with or without open libraries.
func loadSmallOS(state *lua.LState) int {
	module := state.NewTable()
	module.RawSetString("date", runOf(state).copyValue(state, "", libraries()["os"].values["date"]))
	module.RawSetString("time", state.NewFunction(func(state *lua.LState) int {
		if state.GetTop() > 0 {
			state.CheckTable(1)
		}
		return osTime(state, false)
	}))
	state.Push(module)
	return 1
}
