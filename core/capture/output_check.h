#pragma once

#include <QString>

#include <optional>

namespace ember {

struct OutputState {
    int samples = 0;
    bool isFinished = false;  // a stream always is, since it has no end to write
};

// What perf has left in this file, counting no further than `enough` samples; nothing without a header.
// perf's exit status cannot tell, since it is usually the program's.
std::optional<OutputState> examineOutput(const QString& path, int enough);

}  // namespace ember
