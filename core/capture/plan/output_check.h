// A first look at what perf has written, without loading it.
#pragma once

#include "core/base/file.h"
#include "core/perfdata/record.h"

#include <functional>

namespace ember {

std::endian byteOrderOfPerfData(std::string_view start);

// Stops at the first that is not whole.
void forEachRecord(Bytes records, std::endian order, const std::function<void(const Record&)>& visit);

struct OutputState {
    int samples = 0;
    bool isFinished = false;  // a stream always is, since it has no end to write
};

// What perf has left in this file, counting no further than `enough` samples; nothing without a header.
// perf's exit status cannot tell, since it is usually the program's.
std::optional<OutputState> examineOutput(const File& file, int enough);

}  // namespace ember
