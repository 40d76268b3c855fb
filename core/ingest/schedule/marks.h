// The moments from which a schedule is put together.
#pragma once

#include "core/model/recording.h"

namespace ember {

struct SchedMark {
    enum class Kind : std::uint8_t { Born, Woken, SwitchedIn, Seen, SwitchedOut, Exited };

    Nanoseconds time = 0;
    ThreadId thread{};
    StackId stack{};  // where it was switched out
    Waker waker;
    Cpu cpu = unknownCpu;
    Kind kind{};
    ThreadState next = ThreadState::Unknown;  // after a switch out, where the source tells
    bool isFromSample = false;                // a switch is told by a sample first, and then by a record
};

// Records of one CPU's buffer may be missing in here.
struct Loss {
    Nanoseconds from = 0;
    Nanoseconds to = 0;
    Cpu cpu = unknownCpu;
};

// What the records between the samples say.
struct SchedRecords {
    std::vector<SchedMark> marks;
    std::vector<Loss> losses;
    bool hasSwitches = false;
    bool tellsPreemption = false;
};

struct SchedMarks {
    Table<ThreadId, std::vector<SchedMark>> ofThread;  // in time order; empty if no switches were recorded
    std::vector<Loss> losses;
    bool hasWakeups = false;
    bool tellsPreemption = false;
};

// Adds what the samples say: `sched_switch`, wake-ups, and that a sampled thread was running.
SchedMarks gatherMarks(const Measurements& measurements, SchedRecords records);

// Whether the name is that, with or without modifiers and terms.
bool isEventNamed(const Event& event, std::string_view name);

}  // namespace ember
