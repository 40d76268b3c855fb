// Spends much of its time in the runtime's signal handler, which has a stack of its own.
package main

import (
	"runtime"
	"syscall"
	"unsafe"
)

func init() { runtime.LockOSThread() } // the first thread gets the signals

//go:noinline
func spin(x int) int {
	for i := 0; i < 200000000; i++ {
		x = x*31 + i
	}
	runtime.Gosched() // a call gives it a frame
	return x
}

func main() {
	timer := [2]syscall.Timeval{{Usec: 100}, {Usec: 100}}
	syscall.Syscall(syscall.SYS_SETITIMER, 0, uintptr(unsafe.Pointer(&timer)), 0)
	spin(1)
}
