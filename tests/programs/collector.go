// Spends its time in the garbage collector, which runs on the runtime's own stack.
package main

import "runtime"

type node struct{ next *node }

func main() {
	var list *node
	for i := 0; i < 300000; i++ {
		list = &node{list}
	}
	for i := 0; i < 60; i++ {
		runtime.GC()
	}
	runtime.KeepAlive(list)
}
