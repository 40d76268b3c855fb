// Records as a perf of ours has just written them. A file of unknown origin needs `RecordCutter`, which survives
// damage.
#pragma once

#include "core/base/file.h"
#include "core/perfdata/record.h"

namespace ember {

inline std::endian byteOrderOfPerfData(std::string_view start) {
    return start.starts_with("PERF") ? std::endian::little : std::endian::big;
}

// Takes the first record off `bytes`; nothing if it is not whole. The body of RecordType::TracingData is the data.
std::optional<Record> takeRecord(Bytes& bytes, std::endian order);

void forEachRecord(Bytes bytes, std::endian order, const auto& visit) {
    while (const std::optional<Record> record = takeRecord(bytes, order))
        visit(*record);
}

struct OutputState {
    int samples = 0;
    bool isFinished = false;  // a stream always is, since it has no end to write
};

// What perf has left in this file, counting no further than `enough` samples; nothing without a header.
// perf's exit status cannot tell, since it is usually the program's.
std::optional<OutputState> examineOutput(const File& file, int enough);

}  // namespace ember
