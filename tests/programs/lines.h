// A whole loop on the one line that names it.
#define SPIN(value, rounds)                                                                                            \
    for (long round = 0; round < (rounds); ++round) {                                                                  \
        (value) = (value) * (value) + 1;                                                                               \
        __asm__ volatile("" : "+r"(value));                                                                            \
    }

static inline __attribute__((always_inline)) long mix(long value, long rounds) {
    SPIN(value, 3 * rounds)  // hot <b>&amp;
    SPIN(value, rounds)      // warm
    return value;
}
