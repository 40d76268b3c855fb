// Two threads take turns at three cache lines, so that what they share does not depend on the scheduler.
// With the argument `wait`, it keeps faulting in pages of its heap instead, to be attached to.
#include <pthread.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { rounds = 100, page = 4096 };

struct {
    volatile int left, right;
} apart __attribute__((aligned(64)));
volatile long together[8] __attribute__((aligned(64)));
volatile char table[64 * page] __attribute__((aligned(page)));
static pthread_barrier_t turn;

static void* onLeft(void* unused) {
    for (int i = 0; i < rounds; ++i) {
        apart.left = i;  // left
        together[0] = i;
        pthread_barrier_wait(&turn);
    }
    return unused;
}

static void* onRight(void* unused) {
    for (int i = 0; i < rounds; ++i) {
        apart.right = i;  // right
        together[0] = i;
        pthread_barrier_wait(&turn);
    }
    return unused;
}

static void touch(volatile char* memory, int pages) {
    for (int i = 0; i < pages; ++i)
        memory[i * page] = 1;
}

static void growStack(void) {
    volatile char deep[128 * page];
    touch(deep, 128);
}

int main(int count, char** words) {
    (void)words;
    if (count > 1) {
        char* heap = sbrk(page + page);
        heap += page - (unsigned long)heap % page;
        for (write(1, "ready\n", 6);; usleep(1000)) {
            madvise(heap, page, MADV_DONTNEED);
            touch(heap, 1);
        }
    }
    touch(table, 64);
    growStack();
    for (int i = 0; i < 4; ++i)
        touch(sbrk(10 * page), 10);
    pthread_t left, right;
    pthread_barrier_init(&turn, NULL, 2);
    apart.left = apart.right = 0;
    pthread_create(&left, NULL, onLeft, NULL);
    pthread_create(&right, NULL, onRight, NULL);
    pthread_join(left, NULL);
    pthread_join(right, NULL);
    apart.left = 0;
}
