#pragma once

#include "core/capture/python/python_functions.h"

namespace ember {

// A sample's Python frames, ready to go between its native frames once those are all known.
class PythonStack {
public:
    struct Mixed {
        std::vector<StackFrame> frames;  // innermost first
        std::size_t ownFrames = 0;       // those that go with the first `ownFrames` native ones
    };

    // Each comes just outside the eval loop that runs it. If they do not fit, one marker stands for them all.
    Mixed mixWith(StackFrames native, std::size_t ownFrames, bool isWhole) const;

private:
    friend class PythonStacks;

    PythonSample m_sample;
    bool m_isInKernel = false;
    std::vector<std::uint64_t> m_addresses;  // for each frame
    std::uint64_t m_gilMarker = 0;
    std::uint64_t m_unreadMarker = 0;
};

// The unwinder's side of a PythonSampler.
class PythonStacks {
public:
    PythonStacks(PythonSampler& sampler, const PythonFunctions::Describe& describe, bool keepsSources)
        : m_sampler(sampler), m_describe(describe), m_functions(describe, keepsSources) {}

    // For every sample, in the stream's order. Nothing if it is not of a Python that can be read.
    std::optional<PythonStack> take(const Record& record, Pid thread, Nanoseconds time, const SearchPaths& paths);

private:
    PythonSampler& m_sampler;
    PythonFunctions::Describe m_describe;
    PythonFunctions m_functions;
    std::set<Anomaly> m_described;
    std::optional<std::uint64_t> m_unreadMarker;
};

}  // namespace ember
