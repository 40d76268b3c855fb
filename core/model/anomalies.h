#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace ember {

// Something wrong with the input that did not stop it from being read. The comment says what is tallied.
enum class Anomaly : std::uint8_t {
    Unfinished,       // 1: the writer was killed, or is still running
    CutShort,         // bytes missing from the end; 1 where that is not known
    DamagedBytes,     // bytes skipped to reach the next sound record
    DamagedRecords,   // records or header sections whose content makes no sense
    UnknownRecords,   // records of a newer perf
    UnknownFeatures,  // header sections of a newer perf
    HardwareTrace,    // bytes of Intel PT and the like
    LostSamples,      // samples that the kernel dropped
    Throttled,        // times that the kernel paused sampling
    UnknownWeights,   // samples recorded by frequency without their period; each weighs 1
    UntimedJitCode,   // pieces of generated code that share an address, in a recording without `-k mono`
    UnreadLines,      // lines of a text input
    ReusedJitCode,    // samples at or below an address to which a perf map gives several names
    Count
};

class Anomalies {
public:
    void count(Anomaly anomaly, std::uint64_t amount = 1) { m_tallies.at(std::size_t(anomaly)) += amount; }
    std::uint64_t tally(Anomaly anomaly) const { return m_tallies.at(std::size_t(anomaly)); }

    Anomalies& operator+=(const Anomalies& other) {
        for (std::size_t index = 0; index < m_tallies.size(); ++index)
            m_tallies.at(index) += other.m_tallies.at(index);
        return *this;
    }
    bool operator==(const Anomalies&) const = default;

private:
    std::array<std::uint64_t, std::size_t(Anomaly::Count)> m_tallies{};
};

}  // namespace ember
