// A plugin that leaks SIZE bytes in the function NAME, whose frame has a size of its own.
#include <cstdio>

static char *volatile kept;

#ifdef OWN_NEW
void *operator new[](std::size_t) {
    static char pool[SIZE];
    std::puts("own");
    return pool;
}
#endif

__attribute__((noipa)) void NAME() {
    volatile int size[SIZE];
    size[0] = SIZE;
    kept = new char[size[0]];
}

extern "C" void run() {
    NAME();
    kept = nullptr;
}
