// perf does not record pauses, so our recorder appends them to the file. Each is a FINISHED_ROUND record with a body,
// which perf ignores both at the end of a pipe and after the last section of a file.
#pragma once

#include "core/base/ids.h"
#include "core/base/input.h"

#include <bit>
#include <optional>
#include <string>

namespace ember {

// In nanoseconds since 1970, by the recorded machine's clock.
struct PauseMark {
    Nanoseconds from = 0;
    Nanoseconds to = 0;
    bool stopsAllRecords = false;  // or else only the samples

    bool operator==(const PauseMark&) const = default;
};

// Even without pauses it gives a mark, which says that there were none.
std::string encodePauseMarks(std::span<const PauseMark> pauses, std::endian order);
// Nothing if the input does not end in such marks.
std::optional<std::vector<PauseMark>> readPauseMarks(Input& input, std::endian order);

}  // namespace ember
