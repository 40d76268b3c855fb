// Sleeps on one lock of each kind, one after another, and makes seven system calls that fail.
#define _GNU_SOURCE
#include "asleep.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static pthread_mutex_t plain = PTHREAD_MUTEX_INITIALIZER;
static pthread_mutex_t quiet = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t never = PTHREAD_COND_INITIALIZER;
static pthread_rwlock_t table = PTHREAD_RWLOCK_INITIALIZER;
static pthread_barrier_t gate;
static sem_t tokens;
struct {
    long size[3];
    pthread_mutex_t lock;
} queue = {{1, 2, 3}, PTHREAD_MUTEX_INITIALIZER};
static pthread_mutex_t* on_heap;
static _Atomic int waiter, joiner;

__attribute__((noinline)) static void take(pthread_mutex_t* lock) {
    pthread_mutex_lock(lock);
    pthread_mutex_unlock(lock);
}

// Until that thread has slept for 30 ms, however busy the machine is.
static void keep_waiting(const _Atomic int* thread) {
    await_sleep(thread);
    usleep(30000);
}

static void* wait_for_each(void* unused) {
    waiter = gettid();
    take(&plain);
    take(&queue.lock);
    take(on_heap);
    sem_wait(&tokens);
    pthread_rwlock_rdlock(&table);
    pthread_barrier_wait(&gate);
    keep_waiting(&joiner);
    return unused;
}

__attribute__((noinline)) static void hand_over(pthread_mutex_t* lock) {
    keep_waiting(&waiter);
    pthread_mutex_unlock(lock);
}

int main(void) {
    on_heap = calloc(1, sizeof *on_heap);
    sem_init(&tokens, 0, 0);
    pthread_barrier_init(&gate, NULL, 2);
    pthread_mutex_lock(&plain);
    pthread_mutex_lock(&queue.lock);
    pthread_mutex_lock(on_heap);
    pthread_rwlock_wrlock(&table);
    pthread_t thread;
    pthread_create(&thread, NULL, wait_for_each, NULL);
    hand_over(&plain);
    hand_over(&queue.lock);
    hand_over(on_heap);
    keep_waiting(&waiter);
    sem_post(&tokens);
    keep_waiting(&waiter);
    pthread_rwlock_unlock(&table);
    keep_waiting(&waiter);
    pthread_barrier_wait(&gate);
    joiner = gettid();
    pthread_join(thread, NULL);

    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + 100000000) / 1000000000;
    until.tv_nsec = (until.tv_nsec + 100000000) % 1000000000;
    pthread_mutex_lock(&quiet);
    pthread_cond_timedwait(&never, &quiet, &until);
    for (int round = 0; round < 7; ++round)
        syscall(SYS_fchdir, -1);
    return 0;
}
