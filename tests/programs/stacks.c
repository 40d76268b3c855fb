// Spends its time in main > outer > inlined > spin, or as one of these macros says:
//   IN_HANDLER   the same, inside a signal handler that interrupted `victim`
//   IN_PLT       calling a function of libc that is so short that its stub shows
//   IN_VDSO      reading the clock
//   DEPTH        below so many calls of `descend`
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#define CALLED __attribute__((noinline))

static volatile long sink;

CALLED void spin(void) {
    const clock_t end = clock() + (CLOCKS_PER_SEC / 15);
    while (clock() < end) {
        for (long step = 0; step < 20000; ++step) {
#if defined(IN_PLT)
            sink = labs(step);
#elif defined(IN_VDSO)
            struct timespec now;
            clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
#else
            sink = step;
#endif
        }
    }
}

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
