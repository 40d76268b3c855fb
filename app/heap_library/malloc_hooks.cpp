// The functions of C's allocators. Each calls the one that it hides, so the program gets the blocks that it would get.
#include "app/heap_library/allocations.h"
#include "app/heap_library/next_symbol.h"

#include <cstring>

using namespace ember::heap;
using std::size_t;

namespace {

// If it overflows, the call fails and nothing is freed.
size_t sizeOfArray(size_t count, size_t size) {
    size_t bytes = 0;
    return __builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX : bytes;
}

void* emulateMallocx(size_t size, unsigned flags) {
    constexpr unsigned logOfAlignment = 0x3f;
    constexpr unsigned zeroed = 0x40;
    void* block = callNext<"memalign">(size_t{1} << (flags & logOfAlignment), size);
    return block && (flags & zeroed) != 0 ? std::memset(block, 0, size) : block;
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

void* malloc(size_t size) noexcept {
    return allocate(size, [=] { return callNext<"malloc">(size); });
}
void* calloc(size_t count, size_t size) noexcept {
    return allocate(count * size, [=] { return callNext<"calloc">(count, size); });
}
void* realloc(void* block, size_t size) noexcept {
    return reallocate(block, size, [=] { return callNext<"realloc">(block, size); });
}
void* reallocarray(void* block, size_t count, size_t size) noexcept {
    return reallocate(block, sizeOfArray(count, size), [=] { return callNext<"reallocarray">(block, count, size); });
}
void* aligned_alloc(size_t alignment, size_t size) noexcept {
    return allocate(size, [=] { return callNext<"aligned_alloc">(alignment, size); });
}
void* memalign(size_t alignment, size_t size) noexcept {
    return allocate(size, [=] { return callNext<"memalign">(alignment, size); });
}
int posix_memalign(void** result, size_t alignment, size_t size) noexcept {
    int error = 0;
    allocate(size, [&] {
        error = callNext<"posix_memalign", int>(result, alignment, size);
        return error == 0 ? *result : nullptr;
    });
    return error;
}
void* valloc(size_t size) noexcept {
    return allocate(size, [=] { return callNext<"valloc">(size); });
}
void* pvalloc(size_t size) noexcept {
    return allocate(size, [=] { return callNext<"pvalloc">(size); });
}
void free(void* block) noexcept {
    release(block, [=] { callNext<"free", void>(block); });
}
void free_sized(void* block, size_t /*size*/) noexcept {
    free(block);
}
void free_aligned_sized(void* block, size_t /*alignment*/, size_t /*size*/) noexcept {
    free(block);
}

// mimalloc has these too, and they do not call `malloc`.
char* strdup(const char* text) noexcept {
    return static_cast<char*>(allocate(std::strlen(text) + 1, [=] { return callNext<"strdup">(text); }));
}
char* strndup(const char* text, size_t limit) noexcept {
    return static_cast<char*>(allocate(strnlen(text, limit) + 1, [=] { return callNext<"strndup">(text, limit); }));
}

void* mallocx(size_t size, int flags) noexcept {
    auto* const ofJemalloc = next<"mallocx", void*(size_t, int)>();
    return allocate(size, [=] { return ofJemalloc ? ofJemalloc(size, flags) : emulateMallocx(size, flags); });
}
void* rallocx(void* block, size_t size, int flags) noexcept {
    return reallocate(block, size, [=] { return callNextOr<"rallocx", "realloc">(block, size, flags); });
}
void dallocx(void* block, int flags) noexcept {
    release(block, [=] { callNextOr<"dallocx", "free", void>(block, flags); });
}
void sdallocx(void* block, size_t size, int flags) noexcept {
    release(block, [=] { callNextOr<"sdallocx", "free", void>(block, size, flags); });
}

void* tc_malloc(size_t size) noexcept {
    return allocate(size, [=] { return callNextOr<"tc_malloc", "malloc">(size); });
}
void* tc_calloc(size_t count, size_t size) noexcept {
    return allocate(count * size, [=] { return callNextOr<"tc_calloc", "calloc">(count, size); });
}
void* tc_realloc(void* block, size_t size) noexcept {
    return reallocate(block, size, [=] { return callNextOr<"tc_realloc", "realloc">(block, size); });
}
void tc_free(void* block) noexcept {
    release(block, [=] { callNextOr<"tc_free", "free", void>(block); });
}

void* mi_malloc(size_t size) noexcept {
    return allocate(size, [=] { return callNextOr<"mi_malloc", "malloc">(size); });
}
void* mi_calloc(size_t count, size_t size) noexcept {
    return allocate(count * size, [=] { return callNextOr<"mi_calloc", "calloc">(count, size); });
}
void* mi_realloc(void* block, size_t size) noexcept {
    return reallocate(block, size, [=] { return callNextOr<"mi_realloc", "realloc">(block, size); });
}
void mi_free(void* block) noexcept {
    release(block, [=] { callNextOr<"mi_free", "free", void>(block); });
}

}  // extern "C"
#pragma GCC visibility pop
