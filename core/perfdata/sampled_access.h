#pragma once

#include "core/perfdata/sample.h"

namespace ember {

// The memory access that a sample was taken at. It is read apart from the Sample, since few recordings have it.
struct SampledAccess {
    ProcessAddress address{};
    std::uint64_t source = 0;  // perf_mem_data_src
    std::uint32_t latency = 0;

    static bool isRecordedBy(const EventAttr& attr) {
        using enum SampleField;
        return attr.hasDataAddresses() || attr.fields.countOf(Latency, LatencyStruct, DataSource) > 0;
    }
    static SampledAccess read(ByteReader body, const EventAttr& attr, Sample::ParseStatus status);
};

}  // namespace ember
