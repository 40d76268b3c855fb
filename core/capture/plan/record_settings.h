#pragma once

#include "core/base/ids.h"
#include "core/capture/host/host.h"

#include <chrono>
#include <limits>
#include <optional>

namespace ember {

enum class StackMethod : std::uint8_t { Automatic, Dwarf, FramePointers, BranchRecords, None };

// What the user wants to know, which chooses the events.
enum class Question : std::uint8_t { CpuTime, Waiting, CacheMisses, BranchMisses, PageFaults, SystemCalls };

// Prime to the usual timers, so that samples do not fall in step with periodic work.
constexpr int defaultFrequency = 999;
constexpr int highestFrequency = std::numeric_limits<int>::max();  // whatever the recording machine allows

// What the user asked for. With processes, threads or the whole system, a command only sets how long to record.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there are few, so fields are grouped by meaning.
struct RecordSettings {
    using Duration = std::chrono::milliseconds;

    Host host;
    bool isElevated = false;  // perf alone runs as root, through pkexec

    QStringList command;      // the program, then its arguments
    QString folder;           // where it runs; empty for the current one
    QStringList environment;  // NAME=VALUE, beside ours
    QString input;            // a file for its standard input
    QString pinnedCpus;       // as taskset spells them
    QList<Pid> processes;
    QList<Pid> threads;
    bool isSystemWide = false;
    QString cpus;  // as perf spells them
    QString cgroup;

    Question question = Question::CpuTime;
    QStringList events;                   // as perf spells them, in place of the question's
    std::optional<int> frequency;         // in Hz
    std::optional<std::uint64_t> period;  // instead of a frequency
    StackMethod stacks = StackMethod::Automatic;
    std::optional<int> stackLimit;  // bytes to copy for DWARF, or frames to follow by their pointers
    bool recordsBranches = false;
    std::optional<bool> recordsSwitches;  // by default those of a process, but not of the whole system

    std::optional<Duration> delay;
    bool startsPaused = false;
    std::optional<Duration> duration;  // from the first moment of recording
    bool canPause = false;             // without a delay or a FIFO, this must be asked for
    QString controlFifo;
    QString acknowledgementFifo;

    QString output = "perf.data";  // on this machine; empty for a live view
    std::optional<int> compressionLevel;
    QString bufferSize;  // as perf spells it; empty for as much as is useful and allowed
    QString clock = "mono";
    QStringList perfArguments;

    bool isAttached() const { return !processes.isEmpty() || !threads.isEmpty(); }
    bool coversCpus() const { return isSystemWide || !cpus.isEmpty() || !cgroup.isEmpty(); }
    bool isLaunch() const { return !isAttached() && !coversCpus(); }
    bool isLive() const { return output.isEmpty(); }
    // Otherwise perf writes the file itself.
    bool isStreamed() const { return isLive() || isElevated || host.isRemote(); }
    bool beginsLate() const { return delay || startsPaused; }
    bool hasPauses() const { return canPause || beginsLate() || !controlFifo.isEmpty(); }

    bool operator==(const RecordSettings&) const = default;
};

// As perf takes them: "12,34".
inline QString listOfIds(const QList<Pid>& ids) {
    QStringList words;
    for (const Pid id : ids)
        words << QString::number(id);
    return words.join(',');
}

}  // namespace ember
