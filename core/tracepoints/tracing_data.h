#pragma once

#include "core/model/trace_format.h"

#include <map>
#include <memory>

namespace ember {

// By the tracepoint's id, which is its event's config.
using TraceFormats = std::map<std::uint64_t, std::shared_ptr<const TraceFormat>>;

// From what perf copied out of tracefs. Throws a ReadError at damage, after adding the formats ahead of it.
void readTracingData(Bytes data, TraceFormats& formats);

}  // namespace ember
