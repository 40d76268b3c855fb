// After a sleep, `first` wakes `second` through a pipe, and that the main thread, which then sleeps briefly.
#define _GNU_SOURCE
#include <pthread.h>
#include <unistd.h>

static int to_second[2], to_main[2];
static char baton;

static void* first(void* unused) {
    pthread_setname_np(pthread_self(), "first");
    usleep(300000);
    write(to_second[1], &baton, 1);
    return unused;
}

static void* second(void* unused) {
    pthread_setname_np(pthread_self(), "second");
    read(to_second[0], &baton, 1);
    write(to_main[1], &baton, 1);
    return unused;
}

static void await_baton(void) {
    read(to_main[0], &baton, 1);
}

static void nap(void) {
    usleep(100000);
}

int main(void) {
    pthread_t thread;
    pipe(to_second);
    pipe(to_main);
    pthread_create(&thread, 0, second, 0);
    pthread_create(&thread, 0, first, 0);
    await_baton();
    nap();
}
