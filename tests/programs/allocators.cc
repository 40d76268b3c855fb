// Calls each function that allocates from a function of its own name, with a size of its own, and frees all but `kept`.
#include <malloc.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

#define FUNCTION extern "C" __attribute__((noipa))

static void *volatile block;
static volatile std::size_t tooMuch = SIZE_MAX / 2;
constexpr std::align_val_t wide{256};

FUNCTION void by_malloc() { free(block = malloc(1001)); }
FUNCTION void by_calloc() { free(block = calloc(2, 501)); }
FUNCTION void by_realloc() { free(block = realloc(block = malloc(3), 1000)); }
FUNCTION void by_reallocarray() { free(block = reallocarray(block = malloc(4), 10, 100)); }
FUNCTION void by_aligned_alloc() { free(block = aligned_alloc(64, 1024)); }
FUNCTION void by_memalign() { free(block = memalign(64, 1006)); }
FUNCTION void by_valloc() { free(block = valloc(1007)); }
FUNCTION void by_strdup(const char *text) { free(block = strdup(text)); }
FUNCTION void by_posix_memalign() {
    void *result = nullptr;
    if (posix_memalign(&result, 64, 1008) == 0)
        free(block = result);
}
FUNCTION void by_new() {
    operator delete(block = operator new(1));
    operator delete(block = operator new(2), 2);
    operator delete(block = operator new(4, std::nothrow), std::nothrow);
    operator delete[](block = operator new[](8));
    operator delete[](block = operator new[](16), 16);
    operator delete[](block = operator new[](32, std::nothrow), std::nothrow);
}
FUNCTION void by_aligned_new() {
    operator delete(block = operator new(256, wide), wide);
    operator delete(block = operator new(512, wide), 512, wide);
    operator delete(block = operator new(1024, wide, std::nothrow), wide, std::nothrow);
    operator delete[](block = operator new[](2048, wide), wide);
    operator delete[](block = operator new[](4096, wide), 4096, wide);
    operator delete[](block = operator new[](8192, wide, std::nothrow), wide, std::nothrow);
}

// A `realloc` that fails frees nothing.
FUNCTION bool kept() {
    block = malloc(777);
    return !realloc(block, tooMuch);
}

FUNCTION bool throws() {
    try {
        block = operator new(tooMuch);
    } catch (const std::bad_alloc &) {
        return true;
    }
    return false;
}

int main(int count, char **) {
    if (count > 1 && !throws())  // mimalloc aborts instead
        return 1;
    by_malloc(), by_calloc(), by_realloc(), by_reallocarray(), by_aligned_alloc(), by_memalign(), by_valloc();
    by_strdup("eight ch"), by_posix_memalign(), by_new(), by_aligned_new();
    return kept() ? 0 : 2;
}
