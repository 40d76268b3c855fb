// Spends its time in main > outer > inlined > spin, or as one of these macros says:
//   IN_HANDLER   the same, inside a signal handler that interrupted `victim`
//   IN_PLT       in the stub of a function of libc (x86-64, linked with -z norelro)
//   IN_VDSO      reading the clock
//   DEPTH        below so many calls of `descend`
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

#define CALLED __attribute__((noinline))

static volatile long sink;

#if defined(IN_PLT)
static void succeed(int number) {
    _Exit(0);
}

// Some CPUs hardly ever take a sample in a stub, so this one is made to jump to itself until a timer ends the program.
CALLED void spin(void) {
    extern void* _GLOBAL_OFFSET_TABLE_[];
    sink = labs(sink);
    void** slot = _GLOBAL_OFFSET_TABLE_;
    for (void* bound = dlsym(RTLD_DEFAULT, "labs"); *slot != bound;)
        ++slot;
    __asm__("lea labs@PLT(%%rip), %0" : "=r"(*slot));
    signal(SIGVTALRM, succeed);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_usec = 60000}, NULL);
    sink = labs(sink);
}
#else
CALLED void spin(void) {
    const clock_t end = clock() + (CLOCKS_PER_SEC / 15);
    while (clock() < end) {
        for (long step = 0; step < 20000; ++step) {
#if defined(IN_VDSO)
            struct timespec now;
            clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
#else
            sink = step;
#endif
        }
    }
}
#endif

static inline __attribute__((always_inline)) void inlined(void) {
    spin();
}

CALLED void outer(void) {
    inlined();
}

#if defined(IN_HANDLER)
CALLED void handler(int number) {
    (void)number;
    outer();
}

CALLED void victim(void) {
    signal(SIGUSR1, handler);
    raise(SIGUSR1);
}
#elif defined(DEPTH)
CALLED void descend(int depth) {
    depth > 1 ? descend(depth - 1) : outer();
}
#endif

int main(void) {
#if defined(IN_HANDLER)
    victim();
#elif defined(DEPTH)
    descend(DEPTH);
#else
    outer();
#endif
    return 0;
}
