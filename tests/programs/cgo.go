// Calls C code from two callers with equal frames, in as many turns as its argument says, and is called back from C.
package main

/*
extern void callback(void);
static __attribute__((noinline)) void spin(long count) {
#if defined(__x86_64__) && defined(USES_RBP)
    __asm__ volatile("1: mov %0, %%rbp; dec %0; jnz 1b" : "+r"(count) : : "rbp");
#else
    for (volatile long i = 0; i < count; i++);
#endif
}
static __attribute__((noinline)) long heavy(long count) { spin(count); return count; }
static __attribute__((noinline)) long light(long count) { spin(count); return -count; }
static __attribute__((noinline)) long either(int isHeavy, long count) { return (isHeavy ? heavy(count) : light(count)) + 1; }
static __attribute__((noinline)) long relay(void) { callback(); return 1; }
*/
import "C"

import (
	"os"
	"strconv"
)

var sink int

//export callback
func callback() {
	for i := 0; i < 300000000; i++ {
		sink += i
	}
}

//go:noinline
func heavyPath(count int) { C.either(1, C.long(count)) }

//go:noinline
func lightPath(count int) { C.either(0, C.long(count)) }

func main() {
	turns, _ := strconv.Atoi(os.Args[1])
	for i := 0; i < turns; i++ {
		heavyPath(600000000 / turns)
		lightPath(200000000 / turns)
	}
	C.relay()
}
