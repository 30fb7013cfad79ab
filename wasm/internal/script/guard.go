package script

import (
	"context"
	"runtime"
	"runtime/metrics"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// guard is the context of one Lua thread. gopher-lua asks it for Done before
// every instruction, which is the only hook there is; a timer would never fire
// in WebAssembly while Lua loops.
type guard struct {
	*run
	state *lua.LState
}

var fired = func() chan struct{} {
	closed := make(chan struct{})
	close(closed)
	return closed
}()

func (r *run) guardThread(state *lua.LState) { state.SetContext(&guard{r, state}) }

func runOf(state *lua.LState) *run { return state.Context().(*guard).run }

func (g *guard) Deadline() (time.Time, bool) { return time.Time{}, false }
func (g *guard) Value(any) any               { return nil }
func (g *guard) Err() error                  { return g.stopped }

// Done stays fired once it has fired, so pcall cannot recover. Until then it
// is nil, which also keeps a new coroutine from watching it on another goroutine.
func (g *guard) Done() <-chan struct{} {
	if g.stopped == nil {
		g.step()
	}
	if g.stopped != nil {
		return fired
	}
	return nil
}

func (g *guard) step() {
	proto, counter := upcoming(g.state)
	if proto == nil {
		return
	}
	if proto != g.proto {
		g.proto, g.inProgram = proto, g.program.protos[proto]
	}
	if g.inProgram && isWritten(proto, counter) {
		g.line = proto.DbgSourcePositions[counter]
	}
	op := instruction(proto.Code[counter])
	switch op.code() {
	case lua.OP_CONCAT:
		size := 0
		for i := op.b(); i <= op.c(); i++ {
			text, _ := register(g.state, i).(lua.LString)
			size += len(text)
		}
		if size > maxString {
			g.stopped = errString
		}
	case lua.OP_CALL, lua.OP_TAILCALL:
		g.callLine.Store(int32(g.line))
	}
	if g.tracer != nil {
		g.tracer.step(g.state, proto, op, g.line)
	}
	// Often enough that the costliest instructions cannot go far between two looks.
	if g.steps++; g.steps%32 == 0 {
		g.poll()
	}
}

func (r *run) poll() {
	elapsed := time.Since(r.started)
	if elapsed > timeLimit {
		r.stopped = context.DeadlineExceeded
		return
	}
	// An ordinary script has ended before its heap is first measured.
	if elapsed-r.heapReadAt < time.Millisecond {
		return
	}
	r.heapReadAt = elapsed
	heap := heapSize()
	if r.heapBase == 0 || heap < r.heapBase {
		r.heapBase = heap
	}
	if heap-r.heapBase <= maxHeapGrowth {
		return
	}
	runtime.GC() // garbage does not count
	if heapSize()-r.heapBase > maxHeapGrowth*3/4 {
		r.stopped = errHeap
	}
}

func heapSize() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// stop ends the run from inside a Go function.
func stop(state *lua.LState, cause error) {
	runOf(state).stopped = cause
	state.RaiseError("%v", cause)
}
