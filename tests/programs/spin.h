// Burns this many milliseconds of CPU time in the function that names it.
#include <time.h>

#define SPIN(ms)                                                                                                       \
    for (const clock_t end = clock() + (ms) * (CLOCKS_PER_SEC / 1000); clock() < end;)                                 \
        for (volatile int turn = 0; turn < 200000; turn = turn + 1)
#define APART __attribute__((noinline))
