#include "core/capture/python/python_stacks.h"

#include "core/runtimes/python.h"

namespace ember {

PythonStack::Mixed PythonStack::mixWith(StackFrames native, std::size_t ownFrames, bool isWhole) const {
    const PythonInterpreter& python = m_sample.process->facts.python;
    const std::vector<std::size_t> loops = m_sample.process->evalFrames.in(native);
    std::vector<std::pair<std::size_t, std::uint64_t>> inserted;  // each after the native frame of that index
    const auto isOwn = [&](const StackFrame& frame) { return python.code.contains(frame.code); };
    if (const auto caller = std::ranges::find_if(native, isOwn);
        m_sample.awaitsGil && caller != native.begin() && caller != native.end())
        inserted.emplace_back(caller - native.begin() - 1, m_gilMarker);
    if (const auto places =
            placeFrames(m_sample.reading, {native, loops, isWhole, m_sample.copyEnd, m_isInKernel}, python)) {
        for (std::size_t frame = 0; frame < places->size(); ++frame)
            inserted.emplace_back(std::min((*places)[frame], native.size() - 1), m_addresses[frame]);
    } else if (!loops.empty()) {
        inserted.emplace_back(loops.back(), m_unreadMarker);
    }

    Mixed mixed;
    mixed.frames.reserve(native.size() + inserted.size());
    auto next = inserted.begin();
    for (std::size_t index = 0; index < native.size(); ++index) {
        mixed.frames.push_back(native[index]);
        for (; next != inserted.end() && next->first <= index; ++next)
            mixed.frames.push_back({native[index].stackPointer, next->second});
        if (index < ownFrames)
            mixed.ownFrames = mixed.frames.size();
    }
    return mixed;
}

std::optional<PythonStack> PythonStacks::take(const Record& record, Pid thread, Nanoseconds time,
                                              const SearchPaths& paths) {
    std::optional<PythonSample> sample = m_sampler.take(thread, time);
    if (!sample)
        return std::nullopt;
    if (const bool isKnown = sample->process->facts.python.layout.has_value();
        !isKnown || sample->reading.status == PythonReading::Status::Forbidden) {
        if (const Anomaly cause = isKnown ? Anomaly::ForbiddenPython : Anomaly::UnknownPython;
            m_described.insert(cause).second)
            m_describe(cause);
        return std::nullopt;
    }
    if (!m_unreadMarker)
        m_unreadMarker = m_functions.addressOfMarker(unreadPythonFrames);

    PythonStack stack;
    stack.m_isInKernel = record.cpuMode() == CpuMode::Kernel;
    stack.m_unreadMarker = *m_unreadMarker;
    stack.m_gilMarker = sample->awaitsGil ? m_functions.addressOfMarker(gilWaitFrame) : 0;
    stack.m_addresses.reserve(sample->reading.frames.size());
    for (const PythonFrame& frame : sample->reading.frames)
        stack.m_addresses.push_back(m_functions.addressOf(frame, *sample, paths));
    stack.m_sample = std::move(*sample);
    return stack;
}

}  // namespace ember
