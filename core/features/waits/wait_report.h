// The tables and texts of the Waits page and of `waits`.
#pragma once

#include "core/features/waits/thread_waits.h"
#include "core/features/waits/wait_sites.h"
#include "core/table/column_table.h"

namespace ember {

bool hasWaits(const Recording& recording);

QString describeConcurrency(const Concurrency& concurrency);  // 0.3 of 5 running

ColumnTable threadWaitTable(const Recording& recording, std::vector<ThreadWaits> threads, TableStyle style = {});

QString describeLatencies(const Durations& latencies);  // Waits for a CPU: 120, mean 1.2 ms, …
QString describeWorstLatency(const Recording& recording, IntervalId latency);
std::optional<IntervalId> worstLatencyOf(std::span<const ThreadWaits> threads);
QString latencyBucketLabel(std::size_t bucket);  // < 10 µs
DataTable latencyHistogramData(const Durations& latencies);
std::vector<TextColumn> latencyHistogramColumns(const Durations& latencies);

// Blocked sites always sort before preempted ones.
ColumnTable waitSiteTable(const Recording& recording, std::vector<WaitSite> sites, TableStyle style = {});

}  // namespace ember
