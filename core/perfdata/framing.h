// Frames records that our own perf has just written. Other files need `RecordFramer`, which survives damage.
#pragma once

#include "core/base/file.h"
#include "core/base/ids.h"
#include "core/base/input.h"
#include "core/perfdata/record.h"

namespace ember {

inline std::endian byteOrderOfPerfData(std::string_view start) {
    return start.starts_with("PERF") ? std::endian::little : std::endian::big;
}

// Takes the first record off `bytes`; nothing if it is incomplete. The body of RecordType::TracingData is the data.
std::optional<Record> takeRecord(Bytes& bytes, std::endian order);

// Returns what follows the last complete record.
Bytes forEachRecord(Bytes bytes, std::endian order, const auto& visit) {
    while (const std::optional<Record> record = takeRecord(bytes, order))
        visit(*record);
    return bytes;
}

// For records that are added to a file of another machine. Each integer takes the size of its type.
void appendInOrder(std::string& bytes, std::endian order, std::integral auto... values) {
    const auto append = [&](std::uint64_t value, std::size_t size) {
        for (std::size_t index = 0; index < size; ++index)
            bytes += static_cast<char>(value >> (8 * (order == std::endian::little ? index : size - 1 - index)));
    };
    (append(std::uint64_t(values), sizeof values), ...);
}

inline void appendHeader(std::string& bytes, std::endian order, RecordType type, std::uint16_t misc,
                         std::size_t bodySize) {
    appendInOrder(bytes, order, raw(type), misc, std::uint16_t(RecordHeader::wireSize + bodySize));
}

struct OutputState {
    int samples = 0;
    bool isFinished = false;    // always true for a stream, which has no trailer
    Nanoseconds startTime = 0;  // by its machine's wall clock; 0 if unknown
    Nanoseconds startOnSamplesClock = 0;
};

// What perf wrote to this file, counting up to `enough` samples; nothing without a header. perf's exit status does not
// say, since it is usually the program's.
std::optional<OutputState> examineOutput(const File& file, int enough);
std::optional<OutputState> examineOutput(Input& input, int enough);

}  // namespace ember
