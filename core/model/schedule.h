// What each thread was doing at each moment, as far as the scheduler's records tell.
#pragma once

#include "core/model/intervals.h"
#include "core/model/samples.h"

#include <map>

namespace ember {

enum class ThreadState : std::uint8_t {
    Running,
    Preempted,  // it could run on, but had to give its CPU up
    Woken,      // its wait is over, and it has no CPU yet
    Sleeping,
    Uninterruptible,  // mostly for a disk
    Unknown,          // before its first record, after its last, and where records were lost
};

constexpr std::size_t threadStateCount = 6;

constexpr bool isRunnable(ThreadState state) {
    return state == ThreadState::Preempted || state == ThreadState::Woken;
}

constexpr bool isBlocked(ThreadState state) {
    return state == ThreadState::Sleeping || state == ThreadState::Uninterruptible;
}

struct Waker {
    enum class Kind : std::uint8_t { Unknown, Thread, Interrupt };

    ThreadId thread{};  // for an interrupt, the unrelated one on top of which it ran
    StackId stack{};
    Kind kind = Kind::Unknown;
};

// A stretch of one thread's life in one state.
struct Spell {
    Nanoseconds start = 0;  // on the samples' clock
    Nanoseconds end = 0;
    StackId stack{};       // where it left its CPU; empty while it runs, and where that is not known
    Waker waker;           // what ended a blocked spell, or began a woken one
    Cpu cpu = unknownCpu;  // on which it runs, or last ran
    ThreadState state = ThreadState::Unknown;
    bool isPlaceEstimated = false;  // `stack` is only that of the nearest sample

    Nanoseconds length() const { return end - start; }
};

struct Schedule {
    IntervalTable<Spell> spells;   // a thread's follow each other without a gap; empty if no switches were recorded
    bool hasWakeups = false;       // without them, a blocked spell includes the wait for a CPU that follows it
    bool tellsPreemption = false;  // without that, a preempted thread seems to sleep

    bool isEmpty() const { return spells.empty(); }
};

// The names of global variables, by process and address. Only those that a recording refers to are there.
using VariableNames = std::map<std::pair<Pid, ProcessAddress>, std::string>;

}  // namespace ember
