// C++'s operators. The C++ library's call `malloc` and `free`, but those of jemalloc, tcmalloc and mimalloc do not.
// An exception passes through them, so they leave nothing to clean up.
#include "app/heap_library/allocations.h"
#include "app/heap_library/next_symbol.h"

#include <new>

using namespace ember::heap;
using std::align_val_t, std::nothrow_t, std::size_t;

namespace {

template <SymbolName Mangled>
[[gnu::always_inline]] inline void* newBlock(size_t size, auto... more) {
    return allocate(size, [=] { return callNextOr<Mangled, "malloc">(size, more...); });
}

template <SymbolName Mangled>
[[gnu::always_inline]] inline void deleteBlock(void* block, auto... more) {
    release(block, [=] { callNextOr<Mangled, "free", void>(block, more...); });
}

}  // namespace

void* operator new(size_t size) {
    return newBlock<"_Znwm">(size);
}
void* operator new(size_t size, const nothrow_t& tag) noexcept {
    return newBlock<"_ZnwmRKSt9nothrow_t">(size, &tag);
}
void* operator new(size_t size, align_val_t alignment) {
    return newBlock<"_ZnwmSt11align_val_t">(size, alignment);
}
void* operator new(size_t size, align_val_t alignment, const nothrow_t& tag) noexcept {
    return newBlock<"_ZnwmSt11align_val_tRKSt9nothrow_t">(size, alignment, &tag);
}

void* operator new[](size_t size) {
    return newBlock<"_Znam">(size);
}
void* operator new[](size_t size, const nothrow_t& tag) noexcept {
    return newBlock<"_ZnamRKSt9nothrow_t">(size, &tag);
}
void* operator new[](size_t size, align_val_t alignment) {
    return newBlock<"_ZnamSt11align_val_t">(size, alignment);
}
void* operator new[](size_t size, align_val_t alignment, const nothrow_t& tag) noexcept {
    return newBlock<"_ZnamSt11align_val_tRKSt9nothrow_t">(size, alignment, &tag);
}

void operator delete(void* block) noexcept {
    deleteBlock<"_ZdlPv">(block);
}
void operator delete(void* block, size_t size) noexcept {
    deleteBlock<"_ZdlPvm">(block, size);
}
void operator delete(void* block, const nothrow_t& tag) noexcept {
    deleteBlock<"_ZdlPvRKSt9nothrow_t">(block, &tag);
}
void operator delete(void* block, align_val_t alignment) noexcept {
    deleteBlock<"_ZdlPvSt11align_val_t">(block, alignment);
}
void operator delete(void* block, size_t size, align_val_t alignment) noexcept {
    deleteBlock<"_ZdlPvmSt11align_val_t">(block, size, alignment);
}
void operator delete(void* block, align_val_t alignment, const nothrow_t& tag) noexcept {
    deleteBlock<"_ZdlPvSt11align_val_tRKSt9nothrow_t">(block, alignment, &tag);
}

void operator delete[](void* block) noexcept {
    deleteBlock<"_ZdaPv">(block);
}
void operator delete[](void* block, size_t size) noexcept {
    deleteBlock<"_ZdaPvm">(block, size);
}
void operator delete[](void* block, const nothrow_t& tag) noexcept {
    deleteBlock<"_ZdaPvRKSt9nothrow_t">(block, &tag);
}
void operator delete[](void* block, align_val_t alignment) noexcept {
    deleteBlock<"_ZdaPvSt11align_val_t">(block, alignment);
}
void operator delete[](void* block, size_t size, align_val_t alignment) noexcept {
    deleteBlock<"_ZdaPvmSt11align_val_t">(block, size, alignment);
}
void operator delete[](void* block, align_val_t alignment, const nothrow_t& tag) noexcept {
    deleteBlock<"_ZdaPvSt11align_val_tRKSt9nothrow_t">(block, alignment, &tag);
}
