// The repeated runs of one command in one file: a tar archive of a short JSON header, and then a perf.data for each
// run. Runs are only ever appended, so a file that was cut short still has its earlier ones.
#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"

namespace ember {

bool looksLikeRunArchive(Bytes start);

struct RunArchive {
    struct Member {
        std::uint64_t offset = 0;
        std::uint64_t size = 0;
    };

    Trial trial;
    std::vector<Member> runs;
    std::optional<std::uint64_t> truncatedAt;

    // Throws an Error if the header is damaged, or of a later version.
    static RunArchive list(Input& input);
};

constexpr int maxRuns = 1000;

// The parts of a file, in their order. Each run's bytes lie between its start and its end.
std::string archiveStart(const Trial& trial);
std::string runStart(int number, std::uint64_t size);
std::string runEnd(std::uint64_t size);
std::string archiveEnd();

}  // namespace ember
