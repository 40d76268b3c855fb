// The anonymous mappings that the program makes itself. They are few, so each is recorded.
#include "app/heap_library/next_symbol.h"
#include "app/heap_library/stack_walk.h"

#include <sys/auxv.h>
#include <sys/mman.h>

#include <cstdarg>

using namespace ember::heap;

namespace {

std::uint64_t wholePages(std::size_t size) {
    const std::uint64_t pageSize = getauxval(AT_PAGESZ);
    return (size + pageSize - 1) / pageSize * pageSize;
}

// What the allocator maps is the heap, whose blocks are counted already.
Channel* channelForCaller(const void* caller) {
    const KeptErrno kept;
    Channel* channel = openChannel();
    return allocatorCode.contains(reinterpret_cast<std::uintptr_t>(caller)) ? nullptr : channel;
}

void sendMap(Channel& channel, const void* start, std::size_t size, MessageKind kind) {
    const KeptErrno kept;
    sendWithStack(channel, kind, reinterpret_cast<std::uintptr_t>(start), wholePages(size));
}

// `call` returns whether the range is gone. The message is reserved first, since another thread may map it at once.
void unmap(Channel* channel, const void* start, std::size_t size, MessageKind kind, auto call) {
    const Message message = channel ? Message(*channel, offsetof(MessageBody, stack)) : Message();
    const bool isGone = call();
    if (!message)
        return;
    message.body().address = reinterpret_cast<std::uintptr_t>(start);
    message.body().size = wholePages(size);
    message.send(isGone ? kind : MessageKind::Padding);
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

// A mapping that allows no access only reserves addresses.
void* mmap(void* wish, std::size_t size, int protection, int flags, int file, off_t offset) noexcept {
    Channel* channel = channelForCaller(__builtin_return_address(0));
    void* start = MAP_FAILED;
    unmap((flags & MAP_FIXED) != 0 ? channel : nullptr, wish, size, MessageKind::Unmap,
          [&] { return (start = callNext<"mmap">(wish, size, protection, flags, file, offset)) != MAP_FAILED; });
    if (channel && start != MAP_FAILED && (flags & MAP_ANONYMOUS) != 0 && protection != PROT_NONE)
        sendMap(*channel, start, size, MessageKind::Map);
    return start;
}

[[gnu::alias("mmap")]] void* mmap64(void*, std::size_t, int, int, int, off64_t) noexcept;

int munmap(void* start, std::size_t size) noexcept {
    int result = 0;
    unmap(channelForCaller(__builtin_return_address(0)), start, size, MessageKind::Unmap,
          [&] { return (result = callNext<"munmap", int>(start, size)) == 0; });
    return result;
}

void* mremap(void* start, std::size_t size, std::size_t newSize, int flags,
             ...) noexcept {  // NOLINT(modernize-avoid-variadic-functions)
    std::va_list more;
    va_start(more, flags);
    void* const wish = (flags & (MREMAP_FIXED | MREMAP_DONTUNMAP)) != 0 ? va_arg(more, void*) : nullptr;
    va_end(more);
    Channel* channel = channelForCaller(__builtin_return_address(0));
    auto* const remap = next<"mremap", void*(void*, std::size_t, std::size_t, int, ...)>();
    void* moved = MAP_FAILED;
    unmap(channel, start, size, MessageKind::MoveFrom,
          [&] { return (moved = remap(start, size, newSize, flags, wish)) != MAP_FAILED; });
    if (channel && moved != MAP_FAILED)
        sendMap(*channel, moved, newSize, MessageKind::MoveTo);
    return moved;
}

}  // extern "C"
#pragma GCC visibility pop
