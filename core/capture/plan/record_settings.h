// What the user asked to record. Counting shares the `Target` and the `Timing`.
#pragma once

#include "core/capture/plan/target.h"

#include <chrono>
#include <limits>
#include <optional>

namespace ember {

enum class StackMethod : std::uint8_t { Automatic, Dwarf, FramePointers, BranchRecords, None };

// A preset: what the user wants to know, which chooses the events.
enum class Question : std::uint8_t {
    CpuTime,
    Waiting,
    CacheMisses,
    BranchMisses,
    PageFaults,
    SystemCalls,
    Memory,
    DataAccesses
};

// What opens the events. By default it is our own recorder, unless something needs perf.
enum class RecorderChoice : std::uint8_t { Automatic, Own, Perf };

// Not a multiple of the usual timer rates, so that sampling is not in lockstep with periodic work.
constexpr int defaultFrequency = 999;
constexpr int highestFrequency = std::numeric_limits<int>::max();  // whatever the recording machine allows
constexpr int largestStackCopy = 65528;                            // bytes; the kernel's limit
constexpr std::uint64_t defaultHeapInterval = 32 << 10;            // bytes

// When the kernel takes a sample, and what each holds.
struct Sampling {
    Question question = Question::CpuTime;
    QStringList events;                   // in perf's syntax; they replace the question's
    std::optional<int> frequency;         // in Hz
    std::optional<std::uint64_t> period;  // instead of a frequency
    StackMethod stacks = StackMethod::Automatic;
    std::optional<int> stackLimit;  // bytes to copy for DWARF, or frames to follow by their pointers
    bool recordsBranches = false;
    std::optional<bool> recordsSwitches;  // by default for processes, but not for the whole system
    QString bufferSize;                   // in perf's syntax; empty for as much as is useful and allowed
    QString clock = "mono";
    std::optional<std::uint64_t> heapInterval;  // the mean bytes between sampled allocations; 1 takes every one

    bool operator==(const Sampling&) const = default;
};

struct Timing {
    std::optional<std::chrono::milliseconds> delay;
    std::optional<std::chrono::milliseconds> duration;  // from the end of the delay

    bool operator==(const Timing&) const = default;
};

// Who may pause and resume a recording.
struct Control {
    bool startsPaused = false;
    bool canPause = false;  // through `Recorder::setPaused`; a delay or a FIFO implies it
    QString commandFifo;
    QString ackFifo;

    bool operator==(const Control&) const = default;
};

// Where the records go.
struct Sink {
    QString path = "perf.data";  // on this machine; empty for a live view
    std::optional<int> compressionLevel;
    std::optional<std::chrono::milliseconds> last;  // a flight recorder keeps only so much of the end

    bool isLive() const { return path.isEmpty(); }
    bool operator==(const Sink&) const = default;
};

// Several runs of the target, which go into one file.
struct Repeats {
    std::optional<int> runs;
    std::optional<int> warmUps;  // runs before those, which are discarded

    bool areWanted() const { return runs.value_or(1) > 1 || warmUps.value_or(0) > 0; }
    bool operator==(const Repeats&) const = default;
};

struct RecordSettings {
    Target target;
    Sampling sampling;
    Timing timing;
    Control control;
    Sink sink;
    bool isElevated = false;  // the events are opened as root, through pkexec; the program is not run so
    QStringList perfArguments;
    RecorderChoice recorder = RecorderChoice::Automatic;
    Repeats repeats;
    bool preparesRuntimes = true;  // has Java, Node and .NET name their code, and reads Python's frames

    bool beginsLate() const { return timing.delay || control.startsPaused; }
    bool hasPauses() const { return control.canPause || beginsLate() || !control.commandFifo.isEmpty(); }

    bool operator==(const RecordSettings&) const = default;
};

}  // namespace ember
