#pragma once

#include "core/capture/host/perf_access.h"
#include "core/capture/plan/record_settings.h"

#include <array>

namespace ember {

// In the order of Question, as `--question` takes them.
inline constexpr std::array questionWords{"cpu",         "waiting",  "cache-misses", "branch-misses",
                                          "page-faults", "syscalls", "memory",       "data-accesses"};

constexpr int largestHeapInterval = 1 << 30;  // bytes

Question questionNamed(const QString& word);  // one of those
QString titleOf(Question question);
// The best events that this user may record for the question.
QStringList eventsFor(Question question, const PerfAccess& access);
// Empty if the question's events can be recorded here.
QString whyUnanswerable(Question question, const PerfAccess& access);

}  // namespace ember
