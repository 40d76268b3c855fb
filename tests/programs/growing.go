// Spends its time in the runtime, which grows the stacks of new goroutines.
package main

//go:noinline
func descend(depth int) int {
	if depth == 0 {
		return 0
	}
	return descend(depth-1) + 1
}

func start(done chan int) { done <- descend(40) }

func main() {
	done := make(chan int)
	for i := 0; i < 40000; i++ {
		go func() { var room [1500]byte; start(done); keep(room[:]) }()
		<-done
	}
}

//go:noinline
func keep([]byte) {}
