// Translates the user's settings into a perf command.
#pragma once

#include "core/capture/host/perf_access.h"
#include "core/capture/plan/record_settings.h"
#include "core/capture/plan/target_info.h"

namespace ember {

struct RecordPlan {
    QStringList options;  // for `perf record`: all but the output and --control
    QStringList program;  // the command, behind `taskset` if that is needed
    QStringList events;
    StackMethod stacks{};       // never Automatic
    int frequency = 0;          // 0 with a fixed period
    QStringList pausedEvents;   // every name that perf may give to `events`
    bool isControlled = false;  // it reports when it is ready, and can be paused: perf's --control
    bool isCompressed = false;
    QStringList notes;  // where it departs from the settings, and why
};

RecordPlan planRecording(const RecordSettings& settings, const PerfAccess& access, const TargetInfo& info = {});

// The equivalent perf command line, without the pauses.
QString commandLineOf(const RecordPlan& plan, const RecordSettings& settings);

bool isTracepoint(const QString& event);  // or a list or group that holds one

}  // namespace ember
