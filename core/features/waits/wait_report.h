// The tables and texts of the Waits page and of `waits`.
#pragma once

#include "core/features/waits/thread_waits.h"
#include "core/features/waits/wait_places.h"
#include "core/table/column_table.h"

namespace ember {

bool hasWaits(const Recording& recording);

QString describeConcurrency(const Concurrency& concurrency);  // 0.3 of 5 running

ColumnTable threadWaitTable(const Recording& recording, std::vector<ThreadWaits> threads, TableStyle style = {});

QString describeDelays(const Durations& delays);  // Waits for a CPU: 120, mean 1.2 ms, …
QString describeWorstDelay(const Recording& recording, SpellId delay);
std::optional<SpellId> worstDelayOf(std::span<const ThreadWaits> threads);
QString delayBucketLabel(std::size_t bucket);  // < 10 µs
DataTable delayHistogramData(const Durations& delays);
std::vector<TextColumn> delayHistogramColumns(const Durations& delays);

// Blocked sites always sort before preempted ones.
ColumnTable waitPlaceTable(const Recording& recording, std::vector<WaitPlace> places, TableStyle style = {});

}  // namespace ember
