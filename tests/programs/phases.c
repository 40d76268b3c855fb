// A program with two phases, the second of which runs in a library that it loads during the first.
//
//     phases once        runs the first phase alone
//     phases controlled  switches recording on for the second phase, through the control FIFO
//     phases by-steps    waits for a line from the FIFO `go` before each phase
//     phases threads     runs each phase on a thread of its own for ever, and prints the second's id
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define FOR_A_WHILE(work)                                                                                              \
    for (const clock_t end = clock() + CLOCKS_PER_SEC / 5; clock() < end;)                                             \
        for (int step = 0; step < 100000; ++step)                                                                      \
    work

static volatile double sink;
static double (*cube_root)(double);

__attribute__((noinline)) void warm_up(void) { FOR_A_WHILE(sink -= step); }

__attribute__((noinline)) void first_phase(void) {
    cube_root = dlsym(dlopen("libm.so.6", RTLD_NOW), "cbrt");
    FOR_A_WHILE(sink += step);
}

__attribute__((noinline)) void second_phase(void) { FOR_A_WHILE(sink = cube_root(step)); }

static void await_line(const char* path) {
    FILE* fifo = fopen(path, "r");
    while (fgetc(fifo) != '\n') {}
    fclose(fifo);
}

static void command(const char* word) {
    FILE* fifo = fopen(getenv("EMBERSCOPE_CONTROL"), "w");
    fprintf(fifo, "%s\n", word);
    fclose(fifo);
    await_line(getenv("EMBERSCOPE_ACK"));
}

static void* repeat_second_phase(void* unused) {
    printf("%d\n", gettid());
    for (;;)
        second_phase();
    return unused;
}

int main(int argc, char** argv) {
    setbuf(stdout, NULL);
    if (argc > 1 && strcmp(argv[1], "once") == 0) {
        first_phase();
    } else if (argc > 1 && strcmp(argv[1], "controlled") == 0) {
        first_phase();
        command("enable");
        second_phase();
        command("disable");
        first_phase();
    } else if (argc > 1 && strcmp(argv[1], "by-steps") == 0) {
        warm_up();
        puts("before");
        await_line("go");
        first_phase();
        puts("between");
        await_line("go");
        second_phase();
    } else {
        pthread_t thread;
        first_phase();
        pthread_create(&thread, NULL, repeat_second_phase, NULL);
        for (alarm(200);;)  // in case a failed test leaves it behind
            first_phase();
    }
}
