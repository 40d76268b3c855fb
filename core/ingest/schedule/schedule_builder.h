#pragma once

#include "core/ingest/schedule/marks.h"

namespace ember {

// Empty if no switches were recorded. A wait that has no stack of its own is placed at the nearest sample.
Schedule scheduleOf(const Measurements& measurements, SchedRecords records);

Table<ThreadId, std::vector<std::uint32_t>> rowsByThread(const SampleTable& samples, std::size_t threadCount);

}  // namespace ember
