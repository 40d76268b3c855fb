// Faults in variables whose names are easy to get wrong. It is compiled once more for each PART: as a second file of
// the program, and as `plugin.so`.
#include <dlfcn.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { page = 4096 };

static void touch(volatile char* memory, int pages) {
    for (int i = 0; i < pages; ++i)
        memory[i * page] = 1;
}

#ifdef PART
static char buffer[PART * page] __attribute__((aligned(page)));

char* touchPart(void) {
    touch(buffer, PART);
    return buffer;
}
#else
static char buffer[20 * page] __attribute__((aligned(page)));
const char constants[1024 * page] __attribute__((aligned(page))) = {1};

char* touchPart(void);

int main(void) {
    touch(buffer, 20);
    touchPart();
    for (int i = 0; i < 1024; ++i)
        (void)((const volatile char*)constants)[i * page];

    void* plugin = dlopen("./plugin.so", RTLD_NOW);
    char* gone = ((char* (*)(void))dlsym(plugin, "touchPart"))();
    dlclose(plugin);
    const int flags = MAP_PRIVATE | MAP_ANONYMOUS;
    touch(mmap(gone + 2 * page, 5 * page, PROT_READ | PROT_WRITE, flags | MAP_FIXED, -1, 0), 5);
}
#endif
