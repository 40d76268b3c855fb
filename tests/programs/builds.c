// One source for builds that differ only in their names. WORK is the function that runs, in a program or, with
// LIBRARY, as the caller of the program's `spin`. The arguments say what happens first:
//
//     wait            tells of its start through the file `started`, and ends only once `go` is there
//     move [wait]     moves the page of WORK into anonymous memory, as programs do to get huge pages
//     exec FILE       runs FILE from a memfd
//     jit NAME…       runs generated code at one address under each name in turn; `-` writes no line to the perf map
#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <time.h>
#include <unistd.h>

#define APART __attribute__((noipa, aligned(4096)))

static volatile int sink;

#ifdef LIBRARY
void spin(void);
APART void WORK(void) {
    spin();
    ++sink;
}
void enter(void) {
    WORK();
    ++sink;
}
#else
void enter(void) __attribute__((weak));

static inline __attribute__((always_inline)) void burn(void) {
    for (const clock_t end = clock() + CLOCKS_PER_SEC / 10; clock() < end;) {
        for (int step = 0; step < 200000; ++step)
            ++sink;
    }
}

APART void spin(void) {
    burn();
}

APART void WORK(void) {
    burn();
}

APART static void move(void* page) {
    static char copy[4096];
    memcpy(copy, page, sizeof copy);
    mmap(page, sizeof copy, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0);
    memcpy(page, copy, sizeof copy);
    mprotect(page, sizeof copy, PROT_READ | PROT_EXEC);
}

static void countDown(void) {
    for (volatile long left = 2000000; left > 0; --left) {
    }
}

// The copy of `countDown` refers to nothing outside itself.
static void generate(char** names) {
    char path[32];
    sprintf(path, "/tmp/perf-%d.map", getpid());
    void* code = mmap((void*)0x50000000, 4096, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    memcpy(code, (void*)countDown, 256);
    __builtin___clear_cache(code, (char*)code + 256);
    for (; *names; ++names) {
        if (strcmp(*names, "-") != 0)
            dprintf(open(path, O_WRONLY | O_CREAT | O_APPEND, 0644), "%lx 100 %s\n", (unsigned long)code, *names);
        for (const clock_t end = clock() + CLOCKS_PER_SEC / 10; clock() < end;)
            ((void (*)(void))code)();
    }
    dprintf(open("map-path", O_WRONLY | O_CREAT | O_TRUNC, 0644), "%s", path);
}

int main(int argc, char** argv) {
    const char* mode = argc > 1 ? argv[1] : "";
    if (strcmp(mode, "exec") == 0) {
        const int memory = memfd_create("payload", MFD_CLOEXEC);
        sendfile(memory, open(argv[2], O_RDONLY), NULL, 1 << 30);
        return fexecve(memory, argv + 2, environ);
    }
    if (strcmp(mode, "jit") == 0) {
        generate(argv + 2);
        return 0;
    }
    if (strcmp(mode, "move") == 0)
        move((void*)WORK);
    const int waits = strcmp(argv[argc - 1], "wait") == 0;
    if (waits) {
        while (clock() < CLOCKS_PER_SEC / 5)  // so that it has been sampled by then
            enter ? enter() : WORK();
        close(creat("started", 0644));
    }
    do
        enter ? enter() : WORK();
    while (waits && access("go", F_OK) != 0);
    return 0;
}
#endif
