#pragma once

#include <QByteArray>

#include <bit>

namespace ember {

// A perf.data with three events, of thread `app` (100) and thread `aide` (101). Stacks end in [a+0x10] or [a+0x20].
//
//     ms   thread  event                    stack   fields
//     1    app     sched:sched_stat_sleep   0x10    comm=app  delay=2000000 code=1
//     2    app     cycles                   0x20
//     3    aide    sched:sched_stat_sleep   0x20    comm=aide delay=500000  code=-4
//     4    app     test:odd                 0x10    count=2 bytes=[1,2,3,4]
//     5    app     sched:sched_stat_sleep   0x10    comm=app  delay=1000000 code=1
QByteArray fieldFile(std::endian order = std::endian::little);

}  // namespace ember
