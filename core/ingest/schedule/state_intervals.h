#pragma once

#include "core/ingest/schedule/marks.h"

namespace ember {

// One thread's state intervals within `span`, from its marks. Where two marks contradict each other, a record is
// missing, and the time between them is Unknown.
std::vector<StateInterval> intervalsOf(std::span<const SchedMark> marks, std::span<const LostRange> losses,
                                       TimeSpan span);

// Marks the time in the pauses as Unknown. Only a wait that spans a whole pause keeps its length.
std::vector<StateInterval> withoutPauses(std::vector<StateInterval> intervals, std::span<const TimeSpan> pauses);

}  // namespace ember
