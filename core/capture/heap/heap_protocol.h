// What the preloaded library (app/heap_library) and the recorder share: one Channel for each process.
//
// The library has no unwinder. It sends a copy of its stack, and the recorder, which unwinds that, leaves a Step for
// each return address in the channel. Once a stack has only such addresses, the library follows the steps by itself.
#pragma once

#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace ember::heap {

constexpr std::uint64_t addressMask = (std::uint64_t{1} << 48U) - 1;  // without tags and signatures
constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;

// A process finds the recorder through this variable, which has these numbers in decimal, with commas between.
constexpr std::string_view invitationVariable = "EMBERSCOPE_HEAP";
struct Invitation {
    std::uint64_t socket = 0;
    std::uint64_t secret = 0;    // any user can send to the socket
    std::uint64_t interval = 0;  // the mean bytes between samples; 1 for every allocation
    std::uint64_t clock = 0;

    bool takesAll() const { return interval == 1; }
    std::size_t ringSize() const { return takesAll() ? 8 << 20 : 2 << 20; }

    sockaddr_un address() const {  // an abstract one, so nothing is left behind
        sockaddr_un address{AF_UNIX, "\0emberscope-heap-"};
        std::ranges::copy(std::bit_cast<std::array<char, sizeof socket>>(socket), &address.sun_path[17]);
        return address;
    }
};

struct AddressRange {
    std::uint64_t start = 0;
    std::uint64_t end = 0;

    bool contains(std::uint64_t address) const { return address - start < end - start; }
};

// A process sends it once, with the descriptor of its channel.
struct Greeting {
    std::uint64_t secret = 0;
    std::uint64_t time = 0;
    AddressRange library;
    std::int32_t pid = 0;            // in its own namespace
    std::uint32_t hasOwnMalloc = 0;  // the program's, which takes precedence over the library's
};

// The registers that a step needs.
struct Frame {
    std::uint64_t framePointer = 0;
    std::uint64_t stackPointer = 0;
    std::uint64_t returnAddress = 0;
};

// How to get from a frame to its caller's: a row of call frame information that is simple enough.
struct Step {
    enum class Kind : std::uint8_t { Unknown, Outermost, FromStackPointer, FromFramePointer };

    std::int32_t toCfa = 0;
    std::int16_t returnAddress = 0;  // in words from the CFA
    std::int8_t framePointer = 0;    // in words from the return address; 0 if it is not saved
    Kind kind = Kind::Unknown;
};

// Only the recorder writes. A `generation` counts the libraries that were unloaded, whose addresses may be reused.
class StepTable {
public:
    Step find(std::uint64_t returnAddress, std::uint16_t generation) const {
        const std::uint64_t wanted = keyOf(returnAddress, generation);
        for (std::size_t probe = 0; probe < probes; ++probe) {
            const Entry& entry = m_entries[indexOf(returnAddress, probe)];
            if (entry.key.load(std::memory_order_acquire) == wanted)
                return std::bit_cast<Step>(entry.step.load(std::memory_order_relaxed));
        }
        return {};
    }

    // An entry of this generation is never replaced, since a reader may be between its two words.
    void add(std::uint64_t returnAddress, std::uint16_t generation, Step step) {
        const std::uint64_t wanted = keyOf(returnAddress, generation);
        for (std::size_t probe = 0; probe < probes; ++probe) {
            Entry& entry = m_entries[indexOf(returnAddress, probe)];
            const std::uint64_t key = entry.key.load(std::memory_order_relaxed);
            if (key == 0 || std::int16_t(generation - (key >> 48U)) > 0) {
                entry.step.store(std::bit_cast<std::uint64_t>(step), std::memory_order_relaxed);
                entry.key.store(wanted, std::memory_order_release);
                return;
            }
            if (key == wanted)
                return;
        }
    }

private:
    static constexpr std::size_t size = 1 << 17;
    static constexpr std::size_t probes = 16;

    struct Entry {
        std::atomic<std::uint64_t> key;
        std::atomic<std::uint64_t> step;
    };

    static std::uint64_t keyOf(std::uint64_t address, std::uint16_t generation) {
        return address | (std::uint64_t{generation} << 48U);
    }
    // Neighbouring code has neighbouring entries, which saves pages and cache lines.
    static std::size_t indexOf(std::uint64_t address, std::size_t probe) {
        return ((address / 8) + (probe * probe)) % size;
    }

    std::array<Entry, size> m_entries;
};

// Tells with one load that a block was not sampled, and so that its `free` need not be sent. A slot has one address,
// and above that the number of other sampled blocks that belong there. The recorder, which knows those, counts them
// down.
class SampledBlocks {
public:
    // Returns whether it is only counted.
    bool add(std::uint64_t address) {
        ++countOf(address);
        std::atomic<std::uint64_t>& slot = slotOf(address);
        std::uint64_t held = slot.load(std::memory_order_relaxed);
        while (!slot.compare_exchange_weak(held, held + ((held & addressMask) == 0 ? address : oneMore))) {
        }
        return (held & addressMask) != 0;
    }
    bool mayHold(std::uint64_t address) {
        if (countOf(address).load(std::memory_order_relaxed) == 0)
            return false;
        const std::uint64_t held = slotOf(address).load(std::memory_order_relaxed);
        return held == address || held >= oneMore;
    }
    // Returns whether it had the address itself.
    bool remove(std::uint64_t address) {
        std::atomic<std::uint64_t>& slot = slotOf(address);
        const bool isListed = (slot & addressMask) == address;
        if (isListed) {
            slot &= ~addressMask;
            --countOf(address);
        }
        return isListed;
    }
    void removeCounted(std::uint64_t address) {
        slotOf(address) -= oneMore;
        --countOf(address);
    }

private:
    static constexpr std::uint64_t oneMore = addressMask + 1;

    std::atomic<std::uint64_t>& slotOf(std::uint64_t address) { return m_slots[(address * goldenRatio) >> 48U]; }
    std::atomic<std::uint16_t>& countOf(std::uint64_t address) { return m_counts[(address * goldenRatio) >> 51U]; }

    std::array<std::atomic<std::uint16_t>, 1 << 13> m_counts;  // of eight slots each; small enough to stay in the cache
    std::array<std::atomic<std::uint64_t>, 1 << 16> m_slots;
};

// A ring of messages follows it. Positions count the bytes since the start.
struct Channel {
    alignas(64) std::atomic<std::uint64_t> reserved;  // by the process
    alignas(64) std::atomic<std::uint64_t> released;  // by the recorder
    std::atomic<std::uint64_t> dropped;               // messages for which the recorder left no room
    std::atomic<bool> isClosed;
    alignas(64) SampledBlocks sampled;
    StepTable steps;
    std::array<std::atomic<std::uint64_t>, 1 << 14> sentStacks;  // some fingerprints that the recorder knows

    std::byte* ring() { return reinterpret_cast<std::byte*>(this + 1); }
};

enum class MessageKind : std::uint16_t {
    Padding,
    Allocate,
    AllocateCounted,  // SampledBlocks only counts it
    Free,
    FreeTemporary,
    Map,
    Unmap,
    MoveFrom,  // these two are the halves of an `mremap`
    MoveTo,
};

// A message's first word, which is written last. No message straddles the ring's end.
struct MessageHead {
    std::uint32_t stamp = 0;  // tells it from whatever the ring's last lap left there
    std::uint16_t words = 0;
    MessageKind kind{};

    bool mayHaveStack() const {
        using enum MessageKind;
        return kind == Allocate || kind == AllocateCounted || kind == Map || kind == MoveTo;
    }
    static std::uint32_t stampAt(std::uint64_t position) { return ((position + 1) * goldenRatio) >> 32U; }
};

// What follows the head. A free ends after the address, and an unmapping after the size.
struct MessageBody {
    std::uint64_t time = 0;
    std::uint64_t address = 0;
    std::uint64_t size = 0;
    std::uint64_t stack = 0;  // its Fingerprint; 0 if there is a copy
};

enum class WalkEnd : std::uint8_t { Outermost, TooDeep, NoStep };

// Follows the body unless the stack was sent before. After it come the return addresses that steps have led to,
// innermost first, and then the copy.
struct MessageStack {
    Frame rest;  // where the steps ran out, and the copy starts
    std::int32_t tid = 0;
    std::uint32_t copySize = 0;
    std::uint16_t addresses = 0;
    std::uint16_t generation = 0;
    WalkEnd end{};
};

constexpr std::size_t maxFrames = 4096;
constexpr std::size_t maxCopy = 256 << 10;

// Identifies a stack of a thread. It is a polynomial of the return addresses, so that the sum of the outer ones can be
// kept.
class Fingerprint {
public:
    // The sum of a stack that has one more frame at its inner end.
    static std::uint64_t sumBelow(std::uint64_t sum, std::uint64_t returnAddress) {
        return std::rotl(returnAddress * goldenRatio, 29) + (sum * base);
    }

    // These go from the innermost frame outwards.
    void add(std::uint64_t returnAddress) {
        addOuter(sumBelow(0, returnAddress));
        m_power *= base;
    }
    void addOuter(std::uint64_t sum) { m_sum += sum * m_power; }

    // Never 0.
    std::uint64_t valueFor(std::int32_t tid, std::uint16_t generation) const {
        return sumBelow(m_sum, (std::uint64_t(tid) << 16U) | generation) | 1U;
    }

private:
    static constexpr std::uint64_t base = 0xd1342543de82ef95;

    std::uint64_t m_sum = 0;
    std::uint64_t m_power = 1;
};

}  // namespace ember::heap
