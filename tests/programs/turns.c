// Threads or processes that write to one cache line, but never at the same time. The argument chooses how.
#include <pthread.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

volatile long pair[8] __attribute__((aligned(64))) = {1};

static void* count(void* index) {
    for (int i = 0; i < 300; ++i)
        pair[(long)index] = i;
    return NULL;
}

static void countInWorker(void) {
    pthread_t worker;
    pthread_create(&worker, NULL, count, (void*)0);
    pthread_join(worker, NULL);
}

int main(int wordCount, char** words) {
    const char* mode = wordCount > 1 ? words[1] : "";
    if (strcmp(mode, "around") == 0) {
        pair[0] = 0;
        countInWorker();
        pair[0] = 0;
    } else if (strcmp(mode, "between") == 0) {
        for (int round = 0; round < 3; ++round) {
            countInWorker();
            count((void*)1);
        }
    } else {
        fork();
        count((void*)0);
        wait(NULL);
    }
}
