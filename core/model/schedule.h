// Each thread's state over time, as far as the scheduler's records show it.
#pragma once

#include "core/model/intervals.h"
#include "core/model/samples.h"

#include <map>

namespace ember {

enum class ThreadState : std::uint8_t {
    Running,
    Preempted,  // runnable after an involuntary switch
    Woken,      // runnable after a wake-up
    Sleeping,
    Uninterruptible,  // state D, mostly for disk I/O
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

    ThreadId thread{};  // for an interrupt, the unrelated thread that it interrupted
    StackId stack{};
    Kind kind = Kind::Unknown;
};

// A time range that one thread spent in one state.
struct StateInterval {
    Nanoseconds start = 0;  // on the samples' clock
    Nanoseconds end = 0;
    StackId stack{};       // where it was switched out; empty while running, or if unknown
    Waker waker;           // what ended a blocked interval, or began a woken one
    Cpu cpu = unknownCpu;  // on which it runs, or last ran
    ThreadState state = ThreadState::Unknown;
    bool isStackEstimated = false;  // `stack` is borrowed from the nearest sample

    Nanoseconds length() const { return end - start; }
};

struct Schedule {
    IntervalTable<StateInterval> intervals;  // contiguous for each thread; empty if no switches were recorded
    bool hasWakeups = false;                 // without them, blocked time includes the run-queue latency after it
    bool hasPreemptFlag = false;             // without it, a preempted thread seems to sleep

    bool isEmpty() const { return intervals.empty(); }
};

// The names of global variables, by process and address. Only those that a recording refers to are there.
using VariableNames = std::map<std::pair<Pid, ProcessAddress>, std::string>;

}  // namespace ember
