// Has 64 MiB resident for a moment, and then 16 MiB while it works. Prints the kernel's high-water mark in bytes.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>

static void* touch(size_t size) {
    return mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
}

static void work(clock_t length) {
    for (const clock_t end = clock() + length; clock() < end;) {
        for (volatile int turn = 0; turn < 100000; ++turn) {
        }
    }
}

int main(void) {
    work(CLOCKS_PER_SEC / 5);
    munmap(touch(64 << 20), 64 << 20);
    touch(16 << 20);
    work(CLOCKS_PER_SEC / 2);

    FILE* status = fopen("/proc/self/status", "r");
    for (char line[256]; fgets(line, sizeof line, status);) {
        if (strncmp(line, "VmHWM:", 6) == 0)
            printf("%ld\n", atol(line + 6) * 1024);
    }
}
