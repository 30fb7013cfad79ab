package script

import (
	"context"
	"errors"
	"math/rand"
	"strings"
	"sync/atomic"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/whygreen/whygreen/wasm/internal/health"
)

// Options are the circumstances of one run.
type Options struct {
	OpenLibs bool
	Now      time.Time
	Trace    bool
}

// Result is what one run gave.
type Result struct {
	Verdict health.Verdict
	Failure *Failure
	// Returned is the verdict as the script wrote it, where Argo CD replaced or blanked it.
	Returned string
	Line     int // the last line that ran
	Output   string
	Trace    *Trace
}

// run is the state of one evaluation, shared by its coroutines.
type run struct {
	Options
	program *Program
	tracer  *tracer
	output  strings.Builder
	random  *rand.Rand

	started    time.Time
	stopped    error
	steps      int
	heapBase   int64
	heapReadAt time.Duration

	proto     *lua.FunctionProto
	inProgram bool // false in a chunk from loadstring
	line      int
	callLine  atomic.Int32 // for the watchdog
}

// Run evaluates the program for one object, which it does not change.
func (p *Program) Run(object any, options Options) Result {
	if p.failure != nil {
		return Result{Failure: p.failure}
	}
	r := &run{Options: options, program: p}
	result, finished := watched(func() Result { return r.evaluate(object) })
	if !finished {
		return Result{Failure: timedOut(int(r.callLine.Load()))}
	}
	return result
}

func (r *run) evaluate(object any) Result {
	// The registry grows to gopher-lua's default size, so it overflows at the same point.
	state := lua.NewState(lua.Options{SkipOpenLibs: true, RegistrySize: 256, RegistryMaxSize: lua.RegistrySize})
	if r.Trace {
		r.tracer = newTracer()
	}
	r.installGlobals(state)
	state.SetGlobal("obj", r.toLua(state, object, nil))
	r.guardThread(state)
	r.started = time.Now()

	var result Result
	state.Push(state.NewFunctionFromProto(r.program.main))
	err := state.PCall(0, lua.MultRet, nil)
	stage := Running
	var raised *lua.ApiError
	switch {
	case errors.As(err, &raised):
		err = errors.New(raised.Object.String())
	case r.stopped != nil && !errors.Is(r.stopped, context.DeadlineExceeded):
		err = r.stopped
	default:
		stage = Returning
		r.tracer.readAll(state.Get(-1))
		result.Verdict, result.Returned, err = readReturned(state.Get(-1))
	}
	if err != nil {
		result.Failure = &Failure{
			Text: strings.ToValidUTF8(err.Error(), "\uFFFD"), Stage: stage, Line: r.line,
			Limit:    r.stopped != nil || errors.Is(err, errHeap) || errors.Is(err, errResultDepth),
			TimedOut: errors.Is(r.stopped, context.DeadlineExceeded),
		}
	}
	result.Line, result.Output, result.Trace = r.line, r.printed(), r.tracer.finish()
	return result
}

func (r *run) print(text string) {
	// One byte past the limit shows that something was cut.
	r.output.WriteString(text[:min(len(text), maxOutput+1-r.output.Len())])
}

func (r *run) printed() string {
	text := r.output.String()
	if len(text) > maxOutput {
		text = text[:maxOutput] + "\n[output cut at the limit of 64 KiB]\n"
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}
