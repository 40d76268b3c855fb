#include "core/perfdata/sampled_access.h"

#include "core/accesses/access_source.h"

#include <linux/hw_breakpoint.h>

namespace ember {

SampledAccess SampledAccess::read(ByteReader body, const EventAttr& attr, Sample::ParseStatus status) {
    // A breakpoint's samples have the address that it watches, not the one that was accessed.
    if (attr.isDataBreakpoint()) {
        const unsigned reads = (attr.breakpointType & HW_BREAKPOINT_R) != 0 ? unsigned{AccessSource::Load} : 0U;
        const unsigned writes = (attr.breakpointType & HW_BREAKPOINT_W) != 0 ? unsigned{AccessSource::Store} : 0U;
        return {ProcessAddress{attr.breakpointAddress},
                AccessSource::ofBreakpoint(reads | writes, attr.breakpointLength).bits};
    }
    SampledAccess access;
    if (attr.hasDataAddresses()) {
        ByteReader afterHead = body;
        SampleHead::read(afterHead, attr);
        access.address = ProcessAddress{afterHead.u64("data address")};
    }
    if (status == Sample::ParseStatus::NewerLayout)
        return access;
    body.skip(SampleLayout::of(body, attr).afterStack, "sample");
    if (attr.fields.has(SampleField::LatencyStruct))  // its upper half has the instruction's latency
        access.latency = std::uint32_t(body.u64("latency"));
    else if (attr.fields.has(SampleField::Latency))
        access.latency = std::uint32_t(std::min<std::uint64_t>(body.u64("latency"), UINT32_MAX));
    if (attr.fields.has(SampleField::DataSource))
        access.source = AccessSource::ofSample(body.u64("data source")).bits;
    return access;
}

}  // namespace ember
