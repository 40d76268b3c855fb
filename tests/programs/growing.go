// Spends its time in the runtime, which grows the stacks of new goroutines.
package main

//go:noinline
func descend(depth int) byte {
	var room [256]byte
	if depth > 0 {
		room[depth] = descend(depth - 1)
	}
	return room[depth/2]
}

func main() {
	done := make(chan byte)
	for i := 0; i < 20000; i++ {
		go func() { done <- descend(60) }()
		<-done
	}
}
