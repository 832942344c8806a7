package direct

import "unsafe"

// SQLite is C translated to Go. Its pointers are numbers, into memory that Go's collector does not manage.

const pointerBytes = 8

func at[T any](pointer uintptr) *T { return *(**T)(unsafe.Pointer(&pointer)) }

// address turns a top-level function into a C function pointer, as the driver does.
func address[Func any](f Func) uintptr { return *(*uintptr)(unsafe.Pointer(&f)) }

func function[Func any](pointer uintptr) Func { return *(*Func)(unsafe.Pointer(&pointer)) }
