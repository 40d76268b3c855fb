#pragma once

#include "core/capture/heap/heap_protocol.h"

#include <utility>

namespace ember::heap {

// One step of a walk, with where it read the stack.
struct Footprint {
    std::uint64_t stackPointer = 0;
    std::uint64_t returnAddress = 0;
    std::uint64_t framePointer = 0;                      // 0 unless the step depends on it
    const std::uint64_t* callersAddress = nullptr;       // null in the outermost frame
    const std::uint64_t* callersFramePointer = nullptr;  // null unless it is saved
    std::uint64_t fromHere = 0;                          // the Fingerprint's sum of this frame and its callers
};

// A thread's last whole stack. The next mostly shares its outer frames, and checking those words is several times as
// fast as stepping to them.
class Trail {
public:
    // A thread keeps its trail for life. 0 while it is free.
    std::int32_t holder() const { return m_holder.load(std::memory_order_relaxed); }
    bool tryToTake(std::int32_t from, std::int32_t tid) {
        const bool isTaken = m_holder.compare_exchange_strong(from, tid);
        if (isTaken)
            forget();
        return isTaken;
    }

    // Begins a walk. The last stack is forgotten if its code may have been unloaded, or it cannot be read.
    void begin(std::uint16_t ofGeneration, AddressRange readable) {
        if (std::exchange(m_generation, ofGeneration) != ofGeneration ||
            !readable.contains(m_outer.front().stackPointer - 1))
            m_outerCount = 0;
        m_innerCount = 0;
    }

    // Whether the last stack has this frame, with the same callers. Frames must come innermost first.
    bool joinsAt(const Frame& frame) {
        while (m_outerCount > 0 && m_outer[m_outerCount - 1].stackPointer < frame.stackPointer)
            --m_outerCount;
        if (m_outerCount == 0 || m_outer[m_outerCount - 1].stackPointer != frame.stackPointer ||
            m_outer[m_outerCount - 1].returnAddress != frame.returnAddress)
            return false;
        std::uint64_t framePointer = frame.framePointer;
        for (std::size_t index = m_outerCount - 1; index > 0; --index) {
            const Footprint& print = m_outer[index];
            if ((*print.callersAddress & addressMask) != m_outer[index - 1].returnAddress ||
                (print.framePointer != 0 && print.framePointer != framePointer)) {
                m_outerCount = index;
                return false;
            }
            if (print.callersFramePointer)
                framePointer = *print.callersFramePointer;
        }
        return true;
    }
    // Of the frames from the one at which it has joined.
    std::size_t outerCount() const { return m_outerCount; }
    std::uint64_t outerSum() const { return m_outerCount == 0 ? 0 : m_outer[m_outerCount - 1].fromHere; }

    void add(const Footprint& print) { m_inner[m_innerCount++ % capacity] = print; }

    // The walk's frames become the last stack. Without a join, they must reach the outermost.
    void keep(bool hasJoined) {
        m_outerCount = hasJoined ? m_outerCount : 0;
        if (m_outerCount + m_innerCount > capacity) {
            forget();
            return;
        }
        for (std::uint64_t sum = outerSum(); m_innerCount > 0;) {
            Footprint& print = m_outer[m_outerCount++] = m_inner[--m_innerCount];
            print.fromHere = sum = Fingerprint::sumBelow(sum, print.returnAddress);
        }
    }
    void forget() { m_outerCount = 0; }

private:
    static constexpr std::size_t capacity = 256;

    std::atomic<std::int32_t> m_holder;
    std::uint16_t m_generation;
    std::size_t m_outerCount;
    std::size_t m_innerCount;
    std::array<Footprint, capacity> m_outer;  // outermost first
    std::array<Footprint, capacity> m_inner;  // of the current walk, innermost first
};

}  // namespace ember::heap
