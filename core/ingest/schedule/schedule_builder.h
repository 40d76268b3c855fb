#pragma once

#include "core/ingest/schedule/marks.h"

namespace ember {

// Empty if no switches were recorded. A wait without a stack of its own gets that of the nearest sample.
Schedule scheduleOf(const Measurements& measurements, SchedRecords records);

Table<ThreadId, std::vector<std::uint32_t>> rowsByThread(const SampleTable& samples, std::size_t threadCount);

}  // namespace ember
