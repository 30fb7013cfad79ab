package script

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// MaxSource is the most that a ConfigMap holds.
const MaxSource = 1 << 20

const (
	timeLimit      = time.Second
	maxHeapGrowth  = 256 << 20
	maxString      = 4 << 20
	maxOutput      = 64 << 10
	maxSyntaxDepth = 10_000
)

var (
	errSource      = errors.New("the script is larger than the limit of 1 MiB, the most that a ConfigMap holds")
	errSyntaxDepth = errors.New("the script's syntax is nested deeper than whygreen's limit of 10,000 levels")
	errHeap        = errors.New("the script uses more memory than whygreen's limit of 256 MiB")
	errString      = errors.New("the script builds a string longer than whygreen's limit of 4 MiB")
	errResultDepth = errors.New("the script's result is nested deeper than whygreen's limit of 1,000 levels")
)

func init() {
	// gopher-lua fills the gap below an index with nils: t[60000000] = 1 would take 1.5 GB in one instruction.
	lua.MaxArrayIndex = 1 << 22
}

func timedOut(line int) *Failure {
	text := fmt.Sprintf("%s:%d: %v", chunkName, line, context.DeadlineExceeded)
	return &Failure{Text: text, Stage: Running, Line: line, Limit: true, TimedOut: true}
}

// watched gives up on work that overruns without running an instruction, such as a backtracking pattern.
// Go cannot stop it, so it is left behind. WebAssembly has no second thread: there the page ends the worker.
func watched[T any](work func() T) (result T, finished bool) {
	if runtime.GOOS == "js" {
		return work(), true
	}
	done := make(chan T, 1)
	go func() { done <- work() }()
	timer := time.NewTimer(timeLimit + timeLimit/2)
	defer timer.Stop()
	select {
	case result = <-done:
		return result, true
	case <-timer.C:
		return result, false
	}
}
