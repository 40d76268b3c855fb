// Stands for the reader's own program in the manual's commands. It works for so many seconds, or briefly.
#include <stdlib.h>
#include <time.h>

static void* volatile token;

__attribute__((noinline)) static void parse(void) {
    for (size_t size = 1; size < 10000; ++size) {
        token = malloc(size);
        free(token);
    }
}

int main(int argc, char** argv) {
    const int seconds = argc > 1 ? atoi(argv[1]) : 0;
    while (clock() < seconds * CLOCKS_PER_SEC + CLOCKS_PER_SEC / 10)
        parse();
    return 0;
}
