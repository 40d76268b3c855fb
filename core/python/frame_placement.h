// Says in which native frame each Python frame runs, or that they do not fit together.
#pragma once

#include "core/python/frame_reader.h"
#include "core/unwind/stack_joiner.h"

#include <set>

namespace ember {

// Tells the native frames of one process's eval loop. Its cold part has no symbol, but the same callers. Up to 3.10
// those call nothing else; later the loop is reached by tail calls, and frames have anchors.
class EvalFrames {
public:
    explicit EvalFrames(const PythonInterpreter& python)
        : m_evalLoop(python.evalLoop), m_learnsCallers(python.layout && python.layout->minor <= 10) {}

    // Their indexes, ascending. Each frame's code is its address.
    std::vector<std::size_t> in(StackFrames frames);

private:
    PythonInterpreter::Range m_evalLoop;
    bool m_learnsCallers;
    std::set<std::uint64_t> m_callSites;
};

struct NativeStack {
    StackFrames frames;
    std::span<const std::size_t> evalFrames;
    bool isWhole = false;
    std::uint64_t copyEnd = 0;  // the address at which the sample's copy ended
    bool isInKernel = false;
};

// For each of the reading's frames, the index of its native frame; the number of those, if it lies beyond them.
// Nothing if the thread had moved on when it was read.
std::optional<std::vector<std::size_t>> placeFrames(const PythonReading& reading, const NativeStack& native,
                                                    const PythonInterpreter& python);

}  // namespace ember
