// Translates the user's count settings into perf commands.
#pragma once

#include "core/capture/record/perf_process.h"
#include "core/capture/stat/count_settings.h"
#include "core/capture/stat/counting_machine.h"

namespace ember {

struct CountPlan {
    PerfCommand command;
    std::optional<PerfCommand> system;  // counts the whole system from when it prints `systemMark` until it is stopped
    // Used instead of those: `perf stat` reads only by the clock, but a leader's samples carry its group's counts.
    std::optional<Preflight> leaderRecording;
    Timing timing;
    QStringList metrics;
    QStringList notes;  // warnings about the counts

    static constexpr auto systemMark = "-- emberscope counts";
};

struct EventChoice {
    QStringList events;   // for -e
    QStringList metrics;  // for -M
};

// The user's events or the defaults, plus those for -d and the top-down breakdown. Throws an Error.
EventChoice chooseEvents(const CountSettings& settings, const CountingMachine& machine);

// Why the settings contradict each other; empty if they do not.
QString conflictIn(const CountSettings& settings);
// Throws an Error if the program, its folder or input, or the process is not there.
void requireTarget(const Target& target, const Progress& progress);
// Throws an Error that says why it cannot be done, and what can.
CountPlan planCounting(const CountSettings& settings, const CountingMachine& machine);

// The equivalent perf command line, for one run.
QString commandLineOf(const CountPlan& plan);

}  // namespace ember
