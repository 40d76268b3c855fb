// How our recorder stores resident sets: as the body of a FINISHED_ROUND record, which perf ignores. The record still
// ends a round. One more round than perf wrote would make it sort the records too early.
#pragma once

#include "core/base/input.h"
#include "core/model/recording.h"
#include "core/perfdata/record.h"

namespace ember {

bool isResidentRecord(const Record& record);
std::vector<ResidentSet> readResidentRecord(const Record& record, std::endian order);
// A record has room for some thousands.
std::vector<std::string> encodeResidentBodies(std::span<const ResidentSet> sets,
                                              std::endian order = std::endian::native);
std::string encodeResidentRecords(std::span<const ResidentSet> sets, std::endian order = std::endian::native);

// Those that were appended to a file which perf wrote itself: after its last section, and before any pause marks.
std::vector<ResidentSet> readAppendedResidentSets(Input& input, std::endian order);

}  // namespace ember
