// Finds the callers of a stack that ends at the edge of its copy, in other stacks of the same thread.
//
// The outermost frame in the copy, the *edge*, is known by its stack pointer and its code. A *witness* is a whole stack
// that has that frame too. It need not have the same callers: two call paths with frames of equal size lead to the same
// edge. So they are taken only where the witnesses show them to be steady, and otherwise the stack stays cut.
#pragma once

#include "core/base/hash_map.h"
#include "core/base/ids.h"

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace ember {

struct StackFrame {
    std::uint64_t stackPointer = 0;
    std::uint64_t code = 0;  // an address, or any other number that stands for the instruction

    bool operator==(const StackFrame&) const = default;
};

using StackFrames = std::span<const StackFrame>;  // innermost first

// A thread's stack at one moment.
struct StackSighting {
    enum class Kind : std::uint8_t {
        Whole,
        Twin,    // whole, and copied in the same instant as a sample with a shorter copy
        Cut,     // its callers are wanted
        Broken,  // it has only inner frames, and no more are wanted
    };

    Nanoseconds time = 0;
    Kind kind{};
    StackFrames frames;
    std::shared_ptr<const std::vector<StackFrame>> storage;  // keeps `frames` alive
    std::uint64_t ticket = 0;                                // comes back with the verdict on a cut stack
};

class StackJoiner {
public:
    struct Verdict {
        std::uint64_t ticket = 0;
        StackFrames callers;     // of the edge; empty if the stack stays cut
        bool isCertain = false;  // they are a twin's
    };
    using Decided = std::function<void(const Verdict& verdict)>;

    // A verdict waits for what the thread does in this time after the sample.
    static constexpr Nanoseconds lookAhead = 200'000'000;

    // Verdicts come in batches, one for each `pace` of recorded time. Few large batches are cheaper.
    explicit StackJoiner(Nanoseconds pace) : m_pace(pace) {}

    // In any order.
    void add(std::uint64_t thread, StackSighting sighting);
    // All sightings up to this time have been added.
    void advance(Nanoseconds time, const Decided& decided);
    // Decides all that is still open.
    void flush(const Decided& decided);

private:
    struct Entry : StackSighting {
        std::size_t seenFrames = 0;  // the others were joined
    };
    class Batch;

    void decide(Nanoseconds until, const Decided& decided);

    Nanoseconds m_pace;
    HashMap<std::uint64_t, std::vector<Entry>> m_threads;
    Nanoseconds m_lastBatch = 0;
    std::size_t m_addedSinceBatch = 0;
    Nanoseconds m_latest = 0;
};

}  // namespace ember
