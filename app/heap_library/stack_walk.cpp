#include "app/heap_library/stack_walk.h"

#include "app/heap_library/next_symbol.h"

#include <sys/auxv.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

namespace ember::heap {
namespace {

constexpr std::uint64_t page = 4096;

struct WalkingThread {
    std::int32_t pid = 0;  // tells that the process has forked
    std::int32_t tid = 0;
    AddressRange readable;  // around its stack pointer
};

thread_local WalkingThread walkingThread;

// Unlike memcpy it ends at a page that cannot be read. Returns how many bytes it copied.
std::size_t copySafely(void* to, std::uint64_t from, std::size_t size) {
    const iovec target{to, size};
    const iovec source{reinterpret_cast<void*>(from), size};
    return std::max(syscall(SYS_process_vm_readv, walkingThread.tid, &target, 1, &source, 1, 0), 0L);
}

// Call frame information can be wrong, as at the entry of a coroutine, so each page is tried before it is first read.
[[gnu::noinline]] bool extendReadable(std::uint64_t address) {
    constexpr std::uint64_t largestFrame = 64 << 20;
    AddressRange& readable = walkingThread.readable;
    if (address - readable.end > largestFrame)
        return false;
    for (char byte = 0; readable.end <= address; readable.end += page) {
        if (copySafely(&byte, readable.end, 1) == 0)
            return false;
    }
    return true;
}

// A stack that has grown leads up to the range that is known. Any other is a different stack.
void moveReadableTo(std::uint64_t stackPointer) {
    constexpr std::uint64_t longestGrowth = 256 << 10;
    AddressRange& readable = walkingThread.readable;
    const std::uint64_t start = stackPointer / page * page;
    const AddressRange known = std::exchange(readable, {start, start + page});
    if (known.start - start <= longestGrowth && (known.start == readable.end || extendReadable(known.start - 1)))
        readable.end = known.end;
}

bool readWord(std::uint64_t address, std::uint64_t& word) {
    if (address % 8 != 0 || (!walkingThread.readable.contains(address) && !extendReadable(address)))
        return false;
    word = *reinterpret_cast<const std::uint64_t*>(address);
    return true;
}

// Visits the return addresses that have a step. It leaves `frame` at the first that has none, or a wrong one.
[[gnu::always_inline]] inline WalkEnd walk(const StepTable& steps, std::uint16_t ofGeneration, Frame& frame,
                                           auto visit) {
    for (std::size_t depth = 0; depth < maxFrames; ++depth) {
        const Step step = steps.find(frame.returnAddress, ofGeneration);
        if (step.kind == Step::Kind::Outermost) {
            visit(frame.returnAddress);
            return WalkEnd::Outermost;
        }
        const bool isFromStack = step.kind == Step::Kind::FromStackPointer;
        Frame caller{frame.framePointer, (isFromStack ? frame.stackPointer : frame.framePointer) + step.toCfa};
        const std::uint64_t slot = caller.stackPointer + (8L * step.returnAddress);
        if (step.kind == Step::Kind::Unknown || caller.stackPointer <= frame.stackPointer ||
            !readWord(slot, caller.returnAddress) || (caller.returnAddress &= addressMask) == 0 ||
            (step.framePointer != 0 && !readWord(slot + (8L * step.framePointer), caller.framePointer)))
            return WalkEnd::NoStep;
        visit(frame.returnAddress);
        frame = caller;
    }
    return WalkEnd::TooDeep;
}

// The first thread's stack ends below the kernel's random bytes, and any other's below its thread-local variables.
std::size_t copySizeFrom(std::uint64_t stackPointer) {
    constexpr std::uint64_t largestStack = 1 << 30;
    constexpr std::size_t ofCoroutine = 32 << 10;
    const std::uint64_t toEnd =
        std::min(getauxval(AT_RANDOM) - stackPointer, reinterpret_cast<std::uintptr_t>(&walkingThread) - stackPointer);
    return toEnd < largestStack ? std::min(toEnd, maxCopy) : ofCoroutine;
}

[[gnu::always_inline]] inline Frame currentFrame() {
    std::uint64_t framePointer = 0;
    std::uint64_t stackPointer = 0;
    std::uint64_t address = 0;
#ifdef __x86_64__
    asm volatile("mov %%rbp, %0; mov %%rsp, %1; lea 0(%%rip), %2"
                 : "=a"(framePointer), "=d"(stackPointer), "=c"(address));
#else
    asm volatile("mov %0, x29; mov %1, sp; adr %2, . + 4" : "=&r"(framePointer), "=&r"(stackPointer), "=&r"(address));
#endif
    return {framePointer, stackPointer, address};
}

}  // namespace

// The first walk only takes the fingerprint, so that it needs no buffer on a stack that may be small.
void sendWithStack(Channel& channel, MessageKind kind, std::uint64_t address, std::uint64_t size, bool flag) {
    const Frame innermost = currentFrame();
    WalkingThread& thread = walkingThread;
    if (thread.pid != connection->pid)
        thread = {connection->pid, std::int32_t(syscall(SYS_gettid)), thread.readable};
    if (!thread.readable.contains(innermost.stackPointer))
        moveReadableTo(innermost.stackPointer);

    const std::uint16_t ofGeneration = generation.load(std::memory_order_relaxed);
    Fingerprint fingerprint(thread.tid, ofGeneration);
    std::uint16_t depth = 0;
    Frame rest = innermost;
    const WalkEnd end = walk(channel.steps, ofGeneration, rest, [&](std::uint64_t returnAddress) {
        fingerprint.add(returnAddress);
        ++depth;
    });
    const std::uint64_t stack = end == WalkEnd::NoStep ? 0 : fingerprint.value();
    std::atomic<std::uint64_t>& sent = connection->sentStacks[(stack >> 8U) % connection->sentStacks.size()];
    const bool wasSent = stack != 0 && sent.load(std::memory_order_acquire) == stack;
    const std::size_t copySize = stack == 0 ? copySizeFrom(rest.stackPointer) : 0;

    const Message message(channel,
                          sizeof(MessageBody) + (wasSent ? 0 : sizeof(MessageStack) + (8UL * depth) + copySize));
    if (!message)
        return;
    message.body() = {message.body().time, address, size, stack};
    if (!wasSent) {
        auto* addresses = reinterpret_cast<std::uint64_t*>(&message.stack() + 1);
        std::size_t count = 0;
        Frame again = innermost;
        walk(channel.steps, ofGeneration, again, [&](std::uint64_t returnAddress) {
            if (count < depth)  // the recorder may have added steps since
                addresses[count++] = returnAddress;
        });
        const auto copied =
            std::uint32_t(copySize == 0 ? 0 : copySafely(addresses + depth, rest.stackPointer, copySize));
        message.stack() = {rest, thread.tid, copied, depth, ofGeneration, end};
    }
    message.send(kind, flag);
    if (!wasSent && stack != 0)
        sent.store(stack, std::memory_order_release);
}

}  // namespace ember::heap
