// Stacks far deeper than the kernel copies. `left` and `right` have frames of one size and lead through the same
// recursion, so only the leaf shows which of them is at the bottom.
//
//     deep MS    changes sides every MS milliseconds, for a second of CPU time
#include <stdlib.h>
#include <time.h>

#define APART __attribute__((noinline, noipa))

static long turn;

static long now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000000 + time.tv_nsec;
}

#define WORK                                                                                                           \
    for (const long end = now() + turn; now() < end;)                                                                  \
        for (volatile int step = 0; step < 5000; step = step + 1)

APART void left_leaf(void) { WORK; }
APART void right_leaf(void) { WORK; }

APART void descend(int depth, void (*leaf)(void)) {
    volatile char room[2048];
    room[0] = 0;
    depth > 0 ? descend(depth - 1, leaf) : leaf();
    room[1] = room[0];
}

APART void left(void) { descend(50, left_leaf); }
APART void right(void) { descend(50, right_leaf); }

int main(int argc, char** argv) {
    turn = atof(argv[argc - 1]) * 1e6;
    while (clock() < CLOCKS_PER_SEC) {
        left();
        right();
    }
}
