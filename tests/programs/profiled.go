// Writes a CPU profile and a heap profile of itself.
package main

import (
	"os"
	"runtime"
	"runtime/pprof"
	"time"
)

type worker struct{ kept [][]byte }

func (w *worker) allocate() { w.kept = append(w.kept, make([]byte, 1<<16)) }

//go:noinline
func spin(length time.Duration) {
	for start := time.Now(); time.Since(start) < length; {
	}
}

func main() {
	cpu, _ := os.Create("cpu.pprof")
	pprof.StartCPUProfile(cpu)
	w := &worker{}
	for i := 0; i < 300; i++ {
		w.allocate()
		spin(time.Millisecond)
	}
	pprof.StopCPUProfile()

	heap, _ := os.Create("heap.pprof")
	runtime.GC()
	pprof.WriteHeapProfile(heap)
	runtime.KeepAlive(w)
}
