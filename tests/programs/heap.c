// Allocates in the way that its first argument names.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>

#define FUNCTION __attribute__((noipa, optimize("no-optimize-sibling-calls")))

static void *volatile kept;
static void *shelf[64];

FUNCTION void *make(size_t size) { return malloc(size); }
FUNCTION void left(void) { free(make(100)); }
FUNCTION void right(void) { free(make(300)); }

// The two callers' frames are alike, so that only a return address tells the stacks apart.
FUNCTION void churn(long rounds) {
    for (long round = 0; round < rounds; round++)
        left(), right();
}

FUNCTION void leak(int blocks, size_t size) {
    for (int block = 0; block < blocks; block++)
        kept = malloc(size);
}

// Most blocks are freed by another thread than their own.
FUNCTION void *trade(void *unused) {
    for (int round = 0; round < 100000; round++)
        free(__atomic_exchange_n(&shelf[round % 64], realloc(malloc(10), 40), __ATOMIC_ACQ_REL));
    return unused;
}

FUNCTION void threads(void) {
    pthread_t traders[4];
    for (int index = 0; index < 4; index++)
        pthread_create(&traders[index], NULL, trade, NULL);
    for (int index = 0; index < 4; index++)
        pthread_join(traders[index], NULL);
}

FUNCTION void in_parent(void) { leak(1, 1000000); }
FUNCTION void in_child(void) { leak(1, 2000000); }
FUNCTION void after_exec(void) { leak(1, 3000000); }

FUNCTION void family(const char *self) {
    in_parent();
    if (fork() == 0) {
        free(kept);
        in_child();
        closefrom(0);
        execl(self, self, "after-exec", NULL);
    }
    wait(NULL);
}

FUNCTION void siblings(void) {
    leak(1, 100);
    for (int child = 0; child < 200; child++, wait(NULL)) {
        if (fork() == 0)
            leak(16, 1000), _exit(0);
    }
}

// Calls that fail still take room in the channel.
FUNCTION void failures(void) {
    for (int round = 0; round < 100000; round++)
        munmap((void *)1, 1);
    leak(1, 5000000);
}

FUNCTION void sandboxed(void) {
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ, SYS_process_vm_readv, 0, 1),
        BPF_STMT(BPF_RET, SECCOMP_RET_KILL_PROCESS), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){4, rules}) == 0)
        threads();
}

FUNCTION void plugins(char **paths) {
    for (; *paths; paths++) {
        void *plugin = dlopen(*paths, RTLD_NOW);
        for (int round = 0; round < 3; round++, usleep(30000))
            ((void (*)(void))dlsym(plugin, "run"))();
        dlclose(plugin);
    }
}

enum { page = 1 << 16 };  // a whole number of any CPU's
FUNCTION char *map(size_t size, int protection) { return mmap(NULL, size, protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0); }
FUNCTION void punctured(void) { munmap(map(10 * page, PROT_WRITE) + 2 * page, 3 * page); }
FUNCTION void moved(void) { kept = mremap(map(page, PROT_WRITE), page, 20 * page, MREMAP_MAYMOVE); }
FUNCTION void reserved(void) { kept = map(1000 * page, PROT_NONE); }

FUNCTION void descend(int depth) {
    volatile char frame[1000];
    frame[0] = 0;
    depth == 0 ? leak(3, 1000) : descend(depth - 1);
}

FUNCTION void in_handler(int signal) { leak(1, 5000); }
FUNCTION void in_coroutine(void) { leak(1, 7000); }

FUNCTION void odd_stacks(void) {
    descend(200);
    signal(SIGUSR1, in_handler);
    raise(SIGUSR1);
    ucontext_t outer, inner;
    getcontext(&inner);
    inner.uc_stack = (stack_t){.ss_sp = map(page, PROT_READ | PROT_WRITE), .ss_size = page};
    inner.uc_link = &outer;
    makecontext(&inner, in_coroutine, 0);
    swapcontext(&outer, &inner);
}

int main(int count, char **words) {
    const char *way = words[1];
    if (!strcmp(way, "churn"))
        churn(atol(words[2])), leak(20000, 1000);
    else if (!strcmp(way, "threads"))
        threads();
    else if (!strcmp(way, "family"))
        family(words[0]);
    else if (!strcmp(way, "after-exec"))
        after_exec();
    else if (!strcmp(way, "siblings"))
        siblings();
    else if (!strcmp(way, "failures"))
        failures();
    else if (!strcmp(way, "sandboxed"))
        sandboxed();
    else if (!strcmp(way, "plugins"))
        plugins(words + 2);
    else if (!strcmp(way, "mappings"))
        punctured(), moved(), reserved();
    else if (!strcmp(way, "odd-stacks"))
        odd_stacks();
    else if (!strcmp(way, "crash"))
        leak(10, 1234), raise(SIGKILL);
    else if (!strcmp(way, "on-cue"))
        fclose(fopen("waiting", "w")), fclose(fopen("cue", "r")), churn(1000000), fclose(fopen("done", "w")),
            fclose(fopen("cue", "r"));  // it must outlive the recorder's stop
    return 0;
}
