#pragma once

#include "core/model/recording.h"

namespace ember {

// Of the readings until that time, it keeps each living process's last, and moves it there.
void startResidentSetsAt(std::vector<ResidentSet>& sets, Nanoseconds time);
// Moves later readings back to that time, and ends every process there.
void endResidentSetsAt(std::vector<ResidentSet>& sets, Nanoseconds time);
// Puts the readings in time order, and keeps those of the recording's processes, from its first sample on.
void addResidentSets(Measurements& measurements, std::vector<ResidentSet> sets);

}  // namespace ember
