// Spends its time two inlined calls deep, and then in the runtime's own stack, to read the clock.
package main

import "time"

func mix(x int) int {
	for i := 0; i < 1000; i++ { x = x*31 + i/7 } // hot
	return x
}

func twice(x int) int {
	return mix(x) + 1
}

//go:noinline
func host(x int) int {
	for i := 0; i < 50000; i++ {
		x = twice(x)
	}
	return x
}

//go:noinline
func clock() { // defines clock
	for i := 0; i < 2000000; i++ {
		time.Now()
	}
}

func main() {
	host(1)
	clock()
}
