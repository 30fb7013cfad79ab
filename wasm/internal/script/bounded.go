package script

import (
	"context"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/pm"
)

// bounded replaces the functions that could pass a limit within one call, where the guard cannot look.
func bounded() map[string]replacement {
	return map[string]replacement{
		"string.rep":       repeat,
		"string.format":    format,
		"string.gsub":      substitute,
		"string.lower":     checkResult,
		"string.upper":     checkResult,
		"table.concat":     concat,
		"_G.load":          load,
		"_G.loadstring":    loadString,
		"coroutine.create": newCoroutine,
		"coroutine.wrap":   newCoroutine,
		"channel.make":     makeChannel,
		"channel.select":   selectChannel,
		"channel:.send":    send,
		"channel:.receive": receive,
	}
}

func checkString(state *lua.LState, size int) {
	if size > maxString {
		stop(state, errString)
	}
}

func checkResult(state *lua.LState, stock lua.LGFunction) int {
	count := stock(state)
	text, _ := state.Get(-count).(lua.LString)
	checkString(state, len(text))
	return count
}

func repeat(state *lua.LState, stock lua.LGFunction) int {
	checkString(state, len(state.CheckString(1))*min(max(state.CheckInt(2), 0), maxString+1))
	return stock(state)
}

var formatDirective = regexp.MustCompile(`%[-+# 0]*(\[\d+\])?(\d*)\.?(\d*)(\[)?`)

func format(state *lua.LState, stock lua.LGFunction) int {
	layout := state.CheckString(1)
	size, longest := 0, 0
	for i := 2; i <= state.GetTop(); i++ {
		text, _ := state.Get(i).(lua.LString)
		size, longest = size+len(text), max(longest, len(text))
	}
	for rest := layout; size <= maxHeapGrowth/8; {
		at := formatDirective.FindStringSubmatchIndex(rest)
		if at == nil {
			return checkResult(state, stock)
		}
		width, _ := strconv.Atoi(rest[at[4]:at[5]])
		precision, _ := strconv.Atoi(rest[at[6]:at[7]])
		size += min(width, maxString) + min(precision, maxString)
		if at[2] >= 0 || at[8] >= 0 { // Go's %[1]s repeats an argument
			size += longest
		}
		rest = rest[at[1]:]
	}
	stop(state, errString)
	return 0
}

func concat(state *lua.LState, stock lua.LGFunction) int {
	table, separator := state.CheckTable(1), state.OptString(2, "")
	size := -len(separator)
	for i, last := max(state.OptInt(3, 1), 1), min(state.OptInt(4, table.Len()), table.Len()); i <= last; i++ {
		text, _ := table.RawGetInt(i).(lua.LString)
		size += len(text) + len(separator)
	}
	checkString(state, size)
	return stock(state)
}

func substitute(state *lua.LState, stock lua.LGFunction) int {
	subject, pattern := state.CheckString(1), state.CheckString(2)
	switch with := state.Get(3).(type) {
	case lua.LString:
		// Each capture in the replacement adds at most the whole subject, over all matches.
		captures := strings.Count(string(with), "%")
		if (len(subject)+1)*len(with) > maxString {
			matches, _ := pm.Find(pattern, []byte(subject), 0, state.OptInt(4, -1))
			matched := 0
			for _, match := range matches {
				matched += match.Capture(1) - match.Capture(0)
			}
			checkString(state, (len(matches)*len(with)+captures*matched)/2)
		}
	case *lua.LTable:
		state.Replace(3, counting(state, maxString, errString, func(state *lua.LState) {
			state.Push(state.GetTable(with, state.Get(1)))
		}))
	case *lua.LFunction:
		state.Replace(3, counting(state, maxString, errString, calling(with)))
	}
	return checkResult(state, stock)
}

// counting makes a callback that stops the run once the strings it has produced pass a limit.
func counting(state *lua.LState, limit int, cause error, produce func(*lua.LState)) *lua.LFunction {
	size := 0
	return state.NewFunction(func(state *lua.LState) int {
		produce(state)
		text, _ := state.Get(-1).(lua.LString)
		if size += len(text); size > limit {
			stop(state, cause)
		}
		return 1
	})
}

func calling(function *lua.LFunction) func(*lua.LState) {
	return func(state *lua.LState) {
		state.Insert(function, 1)
		state.Call(state.GetTop()-1, 1)
	}
}

func load(state *lua.LState, stock lua.LGFunction) int {
	var source strings.Builder
	next := calling(state.CheckFunction(1))
	state.Replace(1, counting(state, MaxSource, errSource, func(state *lua.LState) {
		next(state)
		piece := lua.LVAsString(state.Get(-1))
		if source.WriteString(piece); piece == "" {
			checkSource(state, source.String())
		}
	}))
	return stock(state)
}

func loadString(state *lua.LState, stock lua.LGFunction) int {
	checkSource(state, state.CheckString(1))
	return stock(state)
}

func checkSource(state *lua.LState, source string) {
	if len(source) <= maxSyntaxDepth {
		return
	}
	if _, err := parseWithinLimits(source, chunkName); err != nil && compileFailure(err, source).Limit {
		stop(state, err)
	}
}

func newCoroutine(state *lua.LState, stock lua.LGFunction) int {
	count := stock(state)
	thread := state.Get(-1)
	if wrapper, ok := thread.(*lua.LFunction); ok {
		thread = wrapper.Upvalues[0].Value()
	}
	runOf(state).guardThread(thread.(*lua.LState))
	return count
}

func makeChannel(state *lua.LState, stock lua.LGFunction) int {
	const slotSize = 16
	if state.OptInt(1, 0) > maxHeapGrowth/slotSize/8 {
		stop(state, errHeap)
	}
	return stock(state)
}

// A script has no second goroutine, so a channel operation that would block can only run out the clock.

func receive(state *lua.LState, _ lua.LGFunction) int {
	select {
	case value, open := <-state.CheckChannel(1):
		if !open {
			value = lua.LNil
		}
		state.Push(lua.LBool(open))
		state.Push(value)
	default:
		stop(state, context.DeadlineExceeded)
	}
	return 2
}

func send(state *lua.LState, stock lua.LGFunction) int {
	if channel := state.CheckChannel(1); len(channel) == cap(channel) {
		stop(state, context.DeadlineExceeded)
	}
	return stock(state)
}

func selectChannel(state *lua.LState, stock lua.LGFunction) int {
	for i := 1; i <= state.GetTop(); i++ {
		if state.CheckTable(i).RawGetInt(1) == lua.LString("default") {
			return stock(state)
		}
	}
	blocked := state.NewTable()
	blocked.Append(lua.LString("default"))
	blocked.Append(state.NewFunction(func(state *lua.LState) int {
		stop(state, context.DeadlineExceeded)
		return 0
	}))
	state.Push(blocked)
	return stock(state)
}
