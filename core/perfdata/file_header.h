#pragma once

#include "core/base/input.h"
#include "core/perfdata/metadata.h"

namespace ember {

// Where the records of one input lie.
struct RecordRange {
    static constexpr std::uint64_t openEnd = UINT64_MAX;

    Input* input = nullptr;
    std::uint64_t begin = 0;
    std::uint64_t end = openEnd;  // open in a pipe, and in a file that is cut or unfinished
};

constexpr std::size_t pipeHeaderSize = 16;

bool looksLikePerfData(Bytes start);

// Reads all that comes before and after the records. Throws an Error if that leaves no way to read them.
RecordRange readFileHeader(Input& input, Metadata& metadata, Anomalies& anomalies);

}  // namespace ember
