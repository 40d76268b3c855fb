#pragma once

#include "core/base/table.h"
#include "core/ingest/running_times.h"
#include "core/model/event.h"
#include "core/perfdata/event_list.h"
#include "core/tracepoints/tracing_data.h"

namespace ember {

// The model's events for a file's attrs and their samples, followed by the sums over a hybrid CPU's core types. The
// running times come from the samples, and from the Read records of exiting threads.
Table<EventId, Event> eventsOf(const EventList& attrs, Table<EventId, SampleTable> samples, const TraceFormats& formats,
                               const RunningTimes& ofSamples, const RunningTimes& ofThreads);

}  // namespace ember
