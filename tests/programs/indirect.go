// Spends its time in a function without a frame, whose caller is called through a pointer.
package main

//go:noinline
func leaf(x int) int {
	for i := 0; i < 200000000; i++ {
		x = x*31 + i
	}
	return x
}

func caller(x int) int { return leaf(x) + 1 }

var pointer = caller

func main() { pointer(1) }
