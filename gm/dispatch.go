package gm

import (
	"unsafe"

	"github.com/freedom-galaxy/fitg/dm"
)

// roles holds a kind of frame as each interface that it has, or nil. Converting a frame with a type
// assertion would take a twentieth of the engine's time, since the runtime caches so many types only slowly.
type roles struct {
	kind      unsafe.Pointer
	step      step
	question  question
	window    window
	secretive secretive
	suggester suggester
}

// words is how Go lays out any interface: its type or its methods, and its value.
type words struct{ kind, value unsafe.Pointer }

func wordsOf[Interface any](i *Interface) *words { return (*words)(unsafe.Pointer(i)) }

// as returns a frame in one of the roles of its kind, which it must have.
func as[Interface any](role Interface, f dm.Frame) Interface {
	wordsOf(&role).value = wordsOf(&f).value
	return role
}

func (r *roles) windowOf(f dm.Frame) window {
	if r.window == nil {
		return nil
	}
	return as(r.window, f)
}

// rolesByKind is an open hash table.
var rolesByKind [256]roles

func init() {
	for _, f := range frameKinds {
		r := rolesOf(f)
		r.kind = wordsOf(&f).kind
		r.step, _ = f.(step)
		r.question, _ = f.(question)
		r.window, _ = f.(window)
		r.secretive, _ = f.(secretive)
		r.suggester, _ = f.(suggester)
	}
}

// rolesOf returns empty roles for nil, and for a frame that frameKinds lacks.
func rolesOf(f dm.Frame) *roles {
	kind := wordsOf(&f).kind
	for i := uint8(uintptr(kind) >> 5); ; i++ {
		if r := &rolesByKind[i]; r.kind == kind || r.kind == nil {
			return r
		}
	}
}
