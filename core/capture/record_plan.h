// From what the user asked for to the perf command that does it.
#pragma once

#include "core/capture/perf_access.h"

#include <QStringList>

#include <chrono>
#include <optional>

namespace ember {

enum class StackMethod { Dwarf, FramePointers, BranchRecords, None };

// Prime to the usual timers, so that samples do not fall in step with periodic work.
constexpr int defaultFrequency = 999;

struct RecordSettings {
    QStringList command;  // the program, then its arguments
    QString folder;       // where it runs; empty for the current one
    QString output = "perf.data";
    QStringList events;                   // as perf spells them; empty for the default
    std::optional<int> frequency;         // in Hz
    std::optional<std::uint64_t> period;  // instead of a frequency
    StackMethod stacks = StackMethod::Dwarf;
    std::optional<int> stackLimit;  // bytes to copy for DWARF, or frames to follow by their pointers
    std::optional<int> compressionLevel;
    QString bufferSize;  // as perf spells it; empty for as much as is useful and allowed
    QString clock = "mono";
    std::optional<std::chrono::milliseconds> duration;
};

struct RecordPlan {
    QStringList command;  // perf, then its arguments
    QStringList notes;    // where it departs from the settings, and why
};

// Cycles where there are hardware counters, and CPU time elsewhere.
QString defaultEventName(const PerfAccess& access);

RecordPlan planRecording(const RecordSettings& settings, const PerfAccess& access);

// Throws an Error if the program, its folder or the output cannot be used. perf would say so less clearly,
// and only after it has moved the previous output aside.
void checkPaths(const RecordSettings& settings);

}  // namespace ember
