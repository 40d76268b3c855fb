#pragma once

#include <QByteArray>

namespace ember {

// The perf.data of `{cycles,instructions,branches,branch-misses}:S`, in which [main+0x10] calls each of these:
//
//                     samples   IPC   branch miss rate
//     [slow+0x10]       40      0.25       12.5%
//     [fast+0x10]       30      3.5         0%
//     [rare+0x10]        5      1           0%
QByteArray groupedFile();

}  // namespace ember
