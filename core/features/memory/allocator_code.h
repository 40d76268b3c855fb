// Which code is the allocator's, and which is the library that we preload to record it.
#pragma once

#include "core/query/profile.h"

namespace ember {

// By its name, or by being in the shared library of jemalloc, tcmalloc or mimalloc.
bool isAllocatorCode(const Recording& recording, FunctionId function);

// Whether each node is such code, or is called by it.
Table<NodeId, bool> nodesInAllocator(const Recording& recording, const CallTree& tree);

// The profile's filter, with steps that drop what recording the heap cost. The allocator that our library calls is the
// program's, and stays.
Filter withoutRecordingCost(const Profile& profile);

}  // namespace ember
