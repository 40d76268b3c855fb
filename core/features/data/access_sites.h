// The code that makes a group's accesses.
#pragma once

#include "core/features/data/data_groups.h"
#include "core/model/source_line.h"

namespace ember {

// A source line, and for a cache line also an offset in it.
struct AccessSite {
    std::size_t group = 0;  // an index into those that were asked for
    std::string groupName;
    EventId event{};  // one that has samples here
    std::optional<std::uint64_t> offset;
    unsigned watchedBytes = 0;  // from that offset on, by a breakpoint
    std::string variable;       // at that offset: `counters+8`
    FunctionId function{};      // the innermost of the user's own, so not `memcpy` or `std::atomic`; or else the leaf
    SourceLine line;            // empty in the kernel, whose debug information is slow to read
    std::vector<ThreadId> threads;
    AccessCost cost;
};

// By group, then by offset, then costliest first.
std::vector<AccessSite> accessSitesOf(const DataGroups& groups, std::span<const DataGroup> wanted,
                                      const Ownership& ownership, Progress& progress);

}  // namespace ember
