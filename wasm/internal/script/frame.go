package script

import (
	"reflect"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// gopher-lua has no hook and does not export its program counter, so this file
// reads the two fields that name the next instruction. It only reads, and
// finds them by name: a version without them fails at once, not silently.
var frameOffset, functionOffset, counterOffset = frameLayout()

func frameLayout() (frame, function, counter uintptr) {
	current, _ := reflect.TypeFor[lua.LState]().FieldByName("currentFrame")
	fn, _ := current.Type.Elem().FieldByName("Fn")
	pc, _ := current.Type.Elem().FieldByName("Pc")
	if fn.Type != reflect.TypeFor[*lua.LFunction]() || pc.Type != reflect.TypeFor[int]() {
		panic("script: gopher-lua's call frame has changed")
	}
	return current.Offset, fn.Offset, pc.Offset
}

// upcoming names the instruction that is about to run. The proto is nil inside a Go function.
func upcoming(state *lua.LState) (proto *lua.FunctionProto, counter int) {
	frame := *(*unsafe.Pointer)(unsafe.Add(unsafe.Pointer(state), frameOffset))
	function := *(**lua.LFunction)(unsafe.Add(frame, functionOffset))
	return function.Proto, *(*int)(unsafe.Add(frame, counterOffset)) - 1
}

// instruction is one word of gopher-lua's byte code.
type instruction uint32

func (i instruction) code() int { return int(i >> 26) }
func (i instruction) a() int    { return int(i>>18) & 0xff }
func (i instruction) b() int    { return int(i) & 0x1ff }
func (i instruction) c() int    { return int(i>>9) & 0x1ff }
func (i instruction) bx() int   { return int(i) & 0x3ffff }

// register reads a register of the running function. One that was never written holds Go's nil.
func register(state *lua.LState, index int) lua.LValue { return state.Get(index + 1) }

// constantBit marks an operand that is a constant and not a register.
const constantBit = 1 << 8

// operand reads a register or a constant.
func operand(state *lua.LState, proto *lua.FunctionProto, index int) lua.LValue {
	if index&constantBit != 0 {
		return proto.Constants[index&^constantBit]
	}
	return register(state, index)
}

// isWritten tells the instructions that the author wrote from the jumps and the
// closing return that the compiler adds, whose lines say nothing about what ran.
func isWritten(proto *lua.FunctionProto, counter int) bool {
	code := instruction(proto.Code[counter]).code()
	return code != lua.OP_JMP && code != lua.OP_NOP && code != lua.OP_CLOSE && counter < len(proto.Code)-1
}
