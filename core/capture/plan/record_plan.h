// Translates the user's settings into a request for our own recorder, or a perf command.
#pragma once

#include "core/capture/host/perf_access.h"
#include "core/capture/plan/runtime_plan.h"
#include "core/rings/ring_request.h"

namespace ember {

struct RecordPlan {
    QStringList options;  // for `perf record`, even if it is not used: all but the output and --control
    QStringList program;  // the command, behind `taskset` if that is needed
    QStringList events;
    StackMethod stacks{};             // never Automatic
    bool unwindsAtOnce = false;       // so no stack copy reaches the file
    int frequency = 0;                // 0 with a fixed period
    bool samplesTracepoints = false;  // at that frequency, instead of recording each hit
    QString systemCallFilter;
    bool recordsSwitches = false;
    QStringList pausedEvents;     // every name that perf may give to `events`
    bool isControlled = false;    // it reports when it is ready, and can be paused: perf's --control
    bool isStreamed = true;       // or else perf writes the file itself
    bool passesUnwinder = false;  // see StreamUnwinder
    bool isCompressed = false;
    QStringList notes;  // where it departs from the settings, and why
    RuntimePlan runtimes;
    std::optional<std::uint64_t> heapInterval;  // nothing unless allocations are recorded

    // Either of these. The reason ends the sentence "perf records, because…".
    std::optional<RingRequest> ownRequest;
    QString whyPerf;

    bool keepsStackCopies() const { return stacks == StackMethod::Dwarf && !unwindsAtOnce; }
};

RecordPlan planRecording(const RecordSettings& settings, const PerfAccess& access, const TargetInfo& info = {});

// The equivalent perf command line, without the pauses.
QString commandLineOf(const RecordPlan& plan, const RecordSettings& settings);

// Which recorder it is, and why.
QString describeRecorder(const RecordPlan& plan);
// The same, as the caption of `commandLineOf`.
QString introduceCommandLine(const RecordPlan& plan);
// The value of `--call-graph`, without a size that we have chosen.
QString callGraphWord(const RecordPlan& plan, const Sampling& sampling);

// Whether the recording is local, and the user has not disabled perf's build id cache.
bool cachesBuilds(const RecordSettings& settings);

bool isTracepoint(const QString& event);  // or a list or group that holds one

}  // namespace ember
