// Spends its time in a function so small that Go gives it no frame.
package main

var sum int

//go:noinline
func leaf() {
	for i := 0; i < 1e6; i++ {
		sum += i
	}
}

//go:noinline
func caller() {
	leaf()
	sum++
}

func main() {
	for i := 0; i < 200; i++ {
		caller()
	}
}
