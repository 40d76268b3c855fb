// A profile that is known line by line. Tests find a line by its comment.
#include "lines.h"

#include <stdlib.h>
#include <string.h>

static char buffer[1 << 20];
static void* (*volatile fill)(void*, int, size_t) = memset;

__attribute__((noinline, cold)) void complain(long value) {
    fill(buffer, (int)value, 1);
}

__attribute__((noinline)) long first(long rounds) {
    const long value = mix(rounds, rounds);  // first call
    if (value == 42) {
        complain(value);
        abort();
    }
    return value;
}

__attribute__((noinline)) long second(long rounds) {
    return mix(rounds, rounds);  // second call
}

__attribute__((noinline)) void clear(void) {
    for (int round = 0; round < 1500; ++round)
        fill(buffer, round, sizeof buffer);  // library call
}

int main(int count, char** words) {
    long sum = first(count * 30000000L);  // main call
    sum += second(count * 10000000L);
    clear();
    return sum == 0 && words;
}
