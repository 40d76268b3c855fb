// Writes a CPU profile, heap profiles and goroutine dumps of itself.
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

//go:noinline
func wait(never chan int) { <-never }

func writeText(profile string, debug int, path string) {
	file, _ := os.Create(path)
	pprof.Lookup(profile).WriteTo(file, debug)
}

func main() {
	for i := 0; i < 5; i++ {
		go wait(make(chan int))
	}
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
	writeText("heap", 1, "heap.txt")
	writeText("goroutine", 1, "goroutines1.txt")
	writeText("goroutine", 2, "goroutines2.txt")
	runtime.KeepAlive(w)
}
