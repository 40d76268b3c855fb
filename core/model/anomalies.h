#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace ember {

// A defect of the input that did not stop it from being read. Each comment says what is counted.
enum class Anomaly : std::uint8_t {
    Unfinished,       // 1: the writer was killed, or is still running
    Truncated,        // bytes missing from the end; 1 where that is not known
    DamagedBytes,     // bytes skipped to reach the next valid record
    DamagedRecords,   // records or header sections whose content is invalid
    UnknownRecords,   // records of a newer perf
    UnknownFeatures,  // header sections of a newer perf
    HardwareTrace,    // bytes of Intel PT and the like
    LostSamples,      // samples that the kernel dropped
    Throttled,        // times that the kernel paused sampling
    UnknownWeights,   // samples recorded by frequency without their period; each weighs 1
    UntimedJitCode,   // JIT functions that share an address, in a recording without `-k mono`
    UnreadLines,      // lines of a text input
    ReusedJitCode,    // samples with a frame at an address that has several names in a perf map
    LostSideBand,     // records of processes and mappings that the kernel dropped; only our recorder tells them apart
    UnknownPython,    // 1: a Python ran whose version or build is not supported
    ForbiddenPython,  // 1: a Python ran whose memory the recorder was not allowed to read
    LostAllocations,  // allocations and frees that a program dropped, since the recorder had stalled
    UnfollowedHeaps,  // processes of a heap profile whose allocator could not be followed
    Count
};

// How much of each anomaly an input has, and the first offset in the file at which it was seen.
class Anomalies {
public:
    using Offset = std::optional<std::uint64_t>;

    void count(Anomaly anomaly, std::uint64_t amount = 1, Offset offset = {}) {
        Entry& entry = m_entries.at(std::size_t(anomaly));
        entry.tally += amount;
        if (offset && amount > 0)
            entry.firstOffset = std::min(entry.firstOffset.value_or(*offset), *offset);
    }
    // For an anomaly that several readers can notice, each with its own lower bound.
    void countAtLeast(Anomaly anomaly, std::uint64_t amount, Offset offset = {}) {
        const std::uint64_t earlier = std::exchange(m_entries.at(std::size_t(anomaly)).tally, 0);
        count(anomaly, std::max(earlier, amount), offset);
    }
    // For a recording made of several files, where an offset would not say which.
    void forgetOffsets() {
        for (Entry& entry : m_entries)
            entry.firstOffset.reset();
    }

    std::uint64_t tally(Anomaly anomaly) const { return m_entries.at(std::size_t(anomaly)).tally; }
    Offset firstOffset(Anomaly anomaly) const { return m_entries.at(std::size_t(anomaly)).firstOffset; }

    Anomalies& operator+=(const Anomalies& other) {
        for (std::size_t index = 0; const Entry& entry : other.m_entries)
            count(Anomaly(index++), entry.tally, entry.firstOffset);
        return *this;
    }
    bool operator==(const Anomalies&) const = default;

private:
    struct Entry {
        std::uint64_t tally = 0;
        Offset firstOffset;

        bool operator==(const Entry&) const = default;
    };

    std::array<Entry, std::size_t(Anomaly::Count)> m_entries{};
};

}  // namespace ember
