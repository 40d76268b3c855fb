// For tests/bench/verdicts: a statement that makes the function it is in add 10% to its program's CPU time, whatever
// the machine's speed.
#pragma once

#include <time.h>

#define PLANTED_WORK                                                                                                   \
    do {                                                                                                               \
        static clock_t planted;                                                                                        \
        const clock_t start = clock();                                                                                 \
        clock_t now = start;                                                                                           \
        for (; planted + now - start < (start - planted) / 10; now = clock())                                          \
            for (volatile int step = 0; step < 20000; ++step) {                                                        \
            }                                                                                                          \
        planted += now - start;                                                                                        \
    } while (0)
