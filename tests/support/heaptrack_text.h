#pragma once

#include "core/heap/heap_event.h"

#include <string>

namespace ember {

// A heaptrack file with these calls. The kinds of block are 0: 16 bytes from `main`, 1: 256 bytes from `keep`, which is
// inlined into `main`, and 2: 4096 bytes from an unnamed function of a library.
inline std::string heaptrackText(const std::string& calls) {
    return "v 10400 3\nX ./app -n 2\nI 1000 5e26b8\n"
           "s 8 /opt/app\ns 4 main\ns 5 app.c\ns 9 keep(int)\ns e /lib/libz.so.1\n"
           "i 1010 1 2 3 a\ni 1020 1 4 3 3 2 3 b\ni 7f00 5\n"
           "t 1 0\nt 2 0\nt 3 1\n"
           "a 10 1\na 100 2\na 1000 3\n" +
           calls + "\n# strings: 5\n# ips: 3\n";
}

inline EventId heapEventOf(const Recording& recording, HeapMeasure measure) {
    return HeapEvent{MemoryKind::Heap, measure}.in(recording).value();
}

inline Weight heapTotalOf(const Recording& recording, HeapMeasure measure) {
    return recording.events()[heapEventOf(recording, measure)].samples.totalWeight();
}

}  // namespace ember
