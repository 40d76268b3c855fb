// Writes a CPU profile of itself, in which most samples have labels.
package main

import (
	"context"
	"os"
	"runtime/pprof"
	"time"
)

func spin(context.Context) {
	for start := time.Now(); time.Since(start) < 150*time.Millisecond; {
	}
}

func main() {
	cpu, _ := os.Create("cpu.pprof")
	pprof.StartCPUProfile(cpu)
	for _, handler := range []string{"search", "buy"} {
		pprof.Do(context.Background(), pprof.Labels("handler", handler), func(request context.Context) {
			spin(request)
			pprof.Do(request, pprof.Labels("tenant", "acme"), spin)
		})
	}
	spin(context.Background())
	pprof.StopCPUProfile()
}
