#pragma once

#include "core/model/trace_format.h"

#include <map>
#include <memory>

namespace ember {

// By the tracepoint's id, which is its event's config.
using TraceFormats = std::map<std::uint64_t, std::shared_ptr<const TraceFormat>>;

// Parses the tracing data that perf copied from tracefs. At damage it throws a ReadError, but keeps earlier formats.
void readTracingData(Bytes data, TraceFormats& formats);

}  // namespace ember
