#include "app/heap_library/stack_walk.h"

#include "app/heap_library/next_symbol.h"

#include <sys/auxv.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

#include <optional>
#include <span>

namespace ember::heap {
namespace {

constexpr std::uint64_t page = 4096;

struct WalkingThread {
    std::int32_t pid = 0;  // tells that the process has forked
    std::int32_t tid = 0;
    AddressRange readable;   // around its stack pointer
    Trail* trail = nullptr;  // null if none was left, and during a walk, which a signal handler may interrupt
};

thread_local WalkingThread walkingThread;

// The kernel reads the new mask before it rejects the operation. Sandboxes allow this call.
bool canRead(std::uint64_t address) {
    constexpr int noOperation = -1;
    return syscall(SYS_rt_sigprocmask, noOperation, address, nullptr, sizeof(std::uint64_t)) != 0 && errno == EINVAL;
}

// Call frame information can be wrong, as at the entry of a coroutine, so each page is tried before it is first read.
[[gnu::noinline]] bool extendReadable(std::uint64_t address) {
    constexpr std::uint64_t largestFrame = 64 << 20;
    AddressRange& readable = walkingThread.readable;
    if (address - readable.end > largestFrame)
        return false;
    for (; readable.end <= address; readable.end += page) {
        if (!canRead(readable.end))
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

// Null if it cannot be read.
const std::uint64_t* stackWordAt(std::uint64_t address) {
    const bool isReadable = address % 8 == 0 && (walkingThread.readable.contains(address) || extendReadable(address));
    return isReadable ? reinterpret_cast<const std::uint64_t*>(address) : nullptr;
}

enum class Stepped : std::uint8_t { ToCaller, Outermost, NoStep };

// Moves the frame to its caller's, unless it has no step, or a wrong one.
[[gnu::always_inline]] inline Stepped stepFrom(Frame& frame, Step step, Footprint& print) {
    print = {frame.stackPointer, frame.returnAddress};
    if (step.kind == Step::Kind::Unknown || step.kind == Step::Kind::Outermost)
        return step.kind == Step::Kind::Unknown ? Stepped::NoStep : Stepped::Outermost;
    if (step.kind == Step::Kind::FromFramePointer)
        print.framePointer = frame.framePointer;
    const std::uint64_t cfa =
        (step.kind == Step::Kind::FromFramePointer ? frame.framePointer : frame.stackPointer) + step.toCfa;
    const std::uint64_t slot = cfa + (8L * step.returnAddress);
    print.callersAddress = slot >= frame.stackPointer && slot < cfa ? stackWordAt(slot) : nullptr;
    if (!print.callersAddress || *print.callersAddress == 0)
        return Stepped::NoStep;
    if (step.framePointer != 0) {
        print.callersFramePointer = stackWordAt(slot + (8L * step.framePointer));
        if (!print.callersFramePointer)
            return Stepped::NoStep;
        frame.framePointer = *print.callersFramePointer;
    }
    frame.stackPointer = cfa;
    frame.returnAddress = *print.callersAddress & addressMask;
    return Stepped::ToCaller;
}

struct Walk {
    Frame rest;  // the first frame without a step
    Fingerprint fingerprint;
    std::size_t depth = 0;
    WalkEnd end = WalkEnd::TooDeep;
};

// `trail` may be null.
Walk walkFrom(Frame frame, const StepTable& steps, std::uint16_t ofGeneration, Trail* trail) {
    Walk walk;
    bool hasJoined = false;
    while (walk.end == WalkEnd::TooDeep && walk.depth < maxFrames) {
        hasJoined = trail && walk.depth + trail->outerCount() <= maxFrames && trail->joinsAt(frame);
        if (hasJoined) {
            walk.fingerprint.addOuter(trail->outerSum());
            walk.depth += trail->outerCount();
            walk.end = WalkEnd::Outermost;
            break;
        }
        Footprint print;
        const Stepped stepped = stepFrom(frame, steps.find(frame.returnAddress, ofGeneration), print);
        if (stepped != Stepped::ToCaller)
            walk.end = stepped == Stepped::NoStep ? WalkEnd::NoStep : WalkEnd::Outermost;
        if (stepped == Stepped::NoStep)
            break;
        walk.fingerprint.add(print.returnAddress);
        ++walk.depth;
        if (trail)
            trail->add(print);
    }
    if (trail)
        walk.end == WalkEnd::Outermost ? trail->keep(hasJoined) : trail->forget();
    walk.rest = frame;
    return walk;
}

// A free one, or else one whose thread has ended.
Trail* takeTrail(std::int32_t tid) {
    for (Trail& trail : connection->trails) {
        if (trail.holder() == 0 && trail.tryToTake(0, tid))
            return &trail;
    }
    Trail& trail = connection->trails[tid % connection->trails.size()];
    const std::int32_t holder = trail.holder();
    return syscall(SYS_tgkill, connection->pid, holder, 0) != 0 && trail.tryToTake(holder, tid) ? &trail : nullptr;
}

Walk walkOwnStack(const Frame& innermost, const StepTable& steps, std::uint16_t ofGeneration) {
    WalkingThread& thread = walkingThread;
    if (thread.pid != connection->pid && syscall(SYS_getpid) != connection->pid) {
        thread.tid = connection->pid;  // a child of `vfork`, which has borrowed this thread's memory
    } else if (thread.pid != connection->pid) {
        const auto tid = std::int32_t(syscall(SYS_gettid));
        thread = {connection->pid, tid, thread.readable, takeTrail(tid)};
    }
    if (!thread.readable.contains(innermost.stackPointer))
        moveReadableTo(innermost.stackPointer);

    Trail* const trail = std::exchange(thread.trail, nullptr);
    if (trail)
        trail->begin(ofGeneration, thread.readable);
    const Walk walk = walkFrom(innermost, steps, ofGeneration, trail);
    thread.trail = trail;
    return walk;
}

// The part of the stack from an address outwards.
class StackCopy {
public:
    // The first thread's stack ends below the kernel's random bytes, and any other's below its thread-local variables.
    // A guard page parts it from a coroutine's stack, whose end is not known.
    explicit StackCopy(std::uint64_t start) : m_start(start) {
        constexpr std::uint64_t longestProbe = 1 << 20;
        constexpr std::uint64_t largestStack = 1 << 30;
        constexpr std::size_t ofCoroutine = 32 << 10;
        const WalkingThread& thread = walkingThread;
        const std::uint64_t end = thread.tid == connection->pid ? getauxval(AT_RANDOM) : std::uintptr_t(&thread);
        m_isOfThread =
            start < end && thread.readable.contains(start) &&
            (thread.readable.contains(end) || (end - thread.readable.end < longestProbe && extendReadable(end)));
        m_size = end - start < largestStack ? std::min(end - start, maxCopy) : ofCoroutine;
    }

    std::size_t size() const { return m_size; }

    // Returns how many bytes it copied. What lies above a coroutine's stack may be unmapped at any moment.
    std::size_t copyTo(std::uint64_t* words) const {
        const iovec target{words, m_size};
        const iovec source{reinterpret_cast<void*>(m_start), m_size};
        if (!m_isOfThread)
            return std::max(syscall(SYS_process_vm_readv, walkingThread.tid, &target, 1, &source, 1, 0), 0L);
        for (std::size_t index = 0; index < m_size / 8; ++index)  // a sanitizer's memcpy would object
            words[index] = static_cast<const volatile std::uint64_t*>(source.iov_base)[index];
        return m_size / 8 * 8;
    }

private:
    std::uint64_t m_start;
    std::size_t m_size = 0;
    bool m_isOfThread = false;
};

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

// A stack that is new is walked twice, so that there is no need of a buffer on a stack that may be small.
void sendWithStack(Channel& channel, MessageKind kind, std::uint64_t address, std::uint64_t size) {
    Frame frame = currentFrame();
    const std::uint16_t ofGeneration = generation.load(std::memory_order_relaxed);
    const Walk walk = walkOwnStack(frame, channel.steps, ofGeneration);
    const std::int32_t tid = walkingThread.tid;
    const std::uint64_t stack = walk.end == WalkEnd::NoStep ? 0 : walk.fingerprint.valueFor(tid, ofGeneration);
    std::atomic<std::uint64_t>& sent = channel.sentStacks[(stack >> 48U) % channel.sentStacks.size()];
    const bool isNew = stack == 0 || sent.load(std::memory_order_acquire) != stack;
    const std::optional<StackCopy> copy = stack == 0 ? std::optional<StackCopy>(walk.rest.stackPointer) : std::nullopt;
    const std::size_t copySize = copy ? copy->size() : 0;

    const Message message(channel,
                          sizeof(MessageBody) + (isNew ? sizeof(MessageStack) + (8 * walk.depth) + copySize : 0));
    if (!message)
        return;
    message.body() = {message.body().time, address, size, stack};
    if (isNew) {
        const std::span addresses(reinterpret_cast<std::uint64_t*>(&message.stack() + 1), walk.depth);
        for (Footprint print; std::uint64_t& returnAddress : addresses) {
            returnAddress = frame.returnAddress;
            stepFrom(frame, channel.steps.find(returnAddress, ofGeneration), print);
        }
        const std::size_t copied = copy ? copy->copyTo(addresses.data() + walk.depth) : 0;
        message.stack() = {walk.rest, tid, std::uint32_t(copied), std::uint16_t(walk.depth), ofGeneration, walk.end};
    }
    message.send(kind);
    if (isNew && stack != 0)
        sent.store(stack, std::memory_order_release);
}

}  // namespace ember::heap
