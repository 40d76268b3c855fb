#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// Waits until the thread has stored its id there, and sleeps.
static void await_sleep(const _Atomic int* thread) {
    for (char state = 0; state != 'S'; usleep(1000)) {
        char path[64];
        sprintf(path, "/proc/self/task/%d/stat", *thread);
        FILE* file = *thread ? fopen(path, "r") : NULL;
        if (file && (fscanf(file, "%*d %*s %c", &state) != 1 || fclose(file) != 0))
            exit(1);
    }
}
