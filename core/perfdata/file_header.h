#pragma once

#include "core/base/input.h"
#include "core/perfdata/metadata.h"

namespace ember {

// Where the records of one input lie.
struct RecordRange {
    static constexpr std::uint64_t openEnd = UINT64_MAX;

    Input* input = nullptr;
    std::uint64_t begin = 0;
    std::uint64_t end = openEnd;  // unknown in a pipe, and in a truncated or unfinished file
};

bool looksLikePerfData(Bytes start);

// Reads the header, attrs and feature sections. Throws an Error if the records cannot be read with what is there.
RecordRange readFileHeader(Input& input, Metadata& metadata, Anomalies& anomalies);

}  // namespace ember
