#pragma once

#include "core/perfdata/heap_records.h"

namespace ember {

// Puts the heap's events in the place of the samples that define its owners, if the recording has those.
void replaceHeapOwners(Measurements& measurements, const Names& names, const HeapLog& log);

}  // namespace ember
