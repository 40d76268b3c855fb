// What every hook of an allocator does. A call that is not sampled costs a subtraction, and its `free` one load.
#pragma once

#include "app/heap_library/connection.h"
#include "core/heap/heap_sampling.h"

namespace ember::heap {

struct AllocatingThread {
    std::uint64_t untilSample = 0;  // bytes
    std::uintptr_t lastBlock = 0;   // 0 from the start of an allocation until some hook has counted it
    const void* beingFreed = nullptr;
};

inline thread_local AllocatingThread allocatingThread;

void sampleAllocation(std::uint64_t address, std::size_t size);

// Reserves its message before the block is freed, since another thread may get the address at once.
class PendingFree {
public:
    PendingFree(Channel& channel, const void* block);

    void send() const;
    void cancel() const;

private:
    Channel& m_channel;
    std::uint64_t m_address;
    bool m_isTemporary;
    bool m_wasListed;  // in SampledBlocks, with its address
    Message m_message;
};

[[gnu::noinline]] void sendFree(Channel& channel, const void* block);  // apart, so that a hook needs few registers

// One hooked function may call another, as `new` calls `malloc`, perhaps for a block with a header. It counts once.
[[gnu::always_inline]] inline void* allocate(std::size_t size, auto call) {
    constexpr std::uintptr_t largestHeader = 64;
    AllocatingThread& thread = allocatingThread;
    if (thread.beingFreed) [[unlikely]]  // inside `realloc`, whose message must be sent first
        return call();
    thread.lastBlock = 0;
    void* const block = call();
    const auto address = reinterpret_cast<std::uintptr_t>(block);
    const bool wasCounted = address >= thread.lastBlock && address <= thread.lastBlock + largestHeader;
    if (wasCounted || !block)
        return block;
    thread.lastBlock = address;
    if (const std::uint64_t bytes = sampledSizeOf(size, invitation.interval); bytes < thread.untilSample) [[likely]]
        thread.untilSample -= bytes;
    else
        sampleAllocation(address & addressMask, size);
    return block;
}

// Null unless the recorder may know the block, and has not been told of this call by another hook.
[[gnu::always_inline]] inline Channel* channelToTellOf(const void* block) {
    Channel* channel = block == allocatingThread.beingFreed || !block ? nullptr : currentChannel();
    const auto address = reinterpret_cast<std::uintptr_t>(block) & addressMask;
    return channel && (invitation.takesAll() || channel->sampled.mayHold(address)) ? channel : nullptr;
}

[[gnu::always_inline]] inline void release(const void* block, auto call) {
    Channel* channel = channelToTellOf(block);
    if (!channel) [[likely]] {
        call();
        return;
    }
    sendFree(*channel, block);
    allocatingThread.beingFreed = block;
    call();
    allocatingThread.beingFreed = nullptr;
}

// It frees the block, unless it fails, and allocates another.
[[gnu::always_inline]] inline void* reallocate(const void* block, std::size_t size, auto call) {
    Channel* channel = channelToTellOf(block);
    if (!channel) [[likely]]
        return allocate(size, call);
    const PendingFree pending(*channel, block);
    return allocate(size, [&] {
        allocatingThread.beingFreed = block;
        void* const moved = call();
        allocatingThread.beingFreed = nullptr;
        moved || size == 0 ? pending.send() : pending.cancel();
        return moved;
    });
}

}  // namespace ember::heap
