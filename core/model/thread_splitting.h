// Splits a thread's samples and intervals among the programs and names that it had.
#pragma once

#include "core/model/recording.h"

namespace ember {

// A moment at which a thread's name changes and a new row starts.
struct ThreadSplit {
    ThreadId thread{};
    Nanoseconds time = 0;
    std::uint32_t program = 0;  // the program before the split
};

// Gives the samples and intervals before each split a thread row of their own, if there are any, and renumbers the
// threads. The splits of one thread must be in time order.
void splitThreads(Measurements& measurements, std::span<const ThreadSplit> splits);

}  // namespace ember
