// The tables and words of the Waits page and of `waits`.
#pragma once

#include "core/features/waits/thread_waits.h"
#include "core/features/waits/wait_places.h"
#include "core/table/tables.h"

namespace ember {

bool hasWaits(const Recording& recording);
QString howToRecordWaits();

QString describeConcurrency(const Concurrency& concurrency);  // 0.3 of 5 running

DataTable threadWaitData(const Recording& recording, std::span<const ThreadWaits> threads);
std::vector<TextColumn> threadWaitColumns(const Recording& recording, std::span<const ThreadWaits> threads);

QString describeDelays(const Durations& delays);  // Waits for a CPU: 120, mean 1.2 ms, …
QString describeWorstDelay(const Recording& recording, SpellId delay);
std::optional<SpellId> worstDelayOf(std::span<const ThreadWaits> threads);
QString delayBucketLabel(std::size_t bucket);  // < 10 µs
DataTable delayHistogramData(const Durations& delays);
std::vector<TextColumn> delayHistogramColumns(const Durations& delays);

DataTable waitPlaceData(const Recording& recording, std::span<const WaitPlace> places);
std::vector<TextColumn> waitPlaceColumns(const Recording& recording, std::span<const WaitPlace> places,
                                         qsizetype nameLength);
QString waitKindTitle(const WaitPlace& place);
QString waitLineLabel(const Recording& recording, const WaitPlace& place);  // or what stands in for the line

}  // namespace ember
