// Spends much of its time in the runtime's signal handler, which has a stack of its own.
package main

var nowhere *int

//go:noinline
func fault() {
	defer func() { recover() }()
	*nowhere = 1
}

func main() {
	for i := 0; i < 100000; i++ {
		fault()
	}
}
