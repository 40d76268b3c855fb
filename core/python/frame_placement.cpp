#include "core/python/frame_placement.h"

namespace ember {
namespace {

using Places = std::optional<std::vector<std::size_t>>;

Places placeByAnchors(std::span<const PythonFrame> frames, const NativeStack& native, const PythonInterpreter& python) {
    const StackFrames all = native.frames;
    std::vector<std::size_t> places;
    std::size_t index = 0;
    for (const PythonFrame& frame : frames) {
        const auto holdsIt = [&] {
            return all[index].stackPointer <= frame.anchor && frame.anchor < all[index + 1].stackPointer;
        };
        while (index + 1 < all.size() && !holdsIt())
            ++index;
        const bool isKnown = index + 1 < all.size();
        if (isKnown ? !python.code.contains(all[index].code) : native.isWhole || frame.anchor < all.back().stackPointer)
            return std::nullopt;
        places.push_back(isKnown ? index : all.size());
    }
    return places;
}

// Each frame has an eval loop of its own, but the innermost loop may be starting or ending without one. Where the
// counts cannot tell, its native frame is still or again smaller than the others'. A greenlet runs inside other frames'
// loops.
Places placeByCount(std::size_t count, const NativeStack& native) {
    std::span<const std::size_t> loops = native.evalFrames;
    if (native.isWhole && loops.size() < count)
        return std::nullopt;
    const auto sizeOf = [&](std::size_t index) {
        return native.frames[index + 1].stackPointer - native.frames[index].stackPointer;
    };
    const bool countsTell = native.isWhole && loops.size() <= count + 1;
    if (countsTell ? loops.size() > count
                   : loops.size() > 2 && loops.front() == 0 && sizeOf(loops[0]) < sizeOf(loops[1]))
        loops = loops.subspan(1);
    std::vector<std::size_t> places(loops.begin(), loops.end());
    places.resize(count, native.frames.size());
    return places;
}

// A loop that goes on to another instruction writes to its own frame, and its next callee to the words below.
// Those further below are left out, since a long native call changes them, and a system call its buffers.
bool hasMovedOn(const PythonReading& reading, const NativeStack& native, std::size_t innermost) {
    constexpr std::uint64_t shortestWindow = 256;
    const std::uint64_t margin = native.isInKernel ? 64 : 1024;
    const auto startOf = [&](std::size_t index) {
        return index < native.frames.size() ? native.frames[index].stackPointer : native.copyEnd;
    };
    const std::size_t first = native.evalFrames.empty() ? innermost : std::min(innermost, native.evalFrames.front());
    const std::uint64_t from = std::min(startOf(first), native.copyEnd - shortestWindow) - margin;
    const auto change = std::ranges::lower_bound(reading.changedWords, from);
    return change != reading.changedWords.end() && *change < startOf(innermost + 1);
}

}  // namespace

std::vector<std::size_t> EvalFrames::in(StackFrames frames) {
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const std::uint64_t caller = m_learnsCallers && index + 1 < frames.size() ? frames[index + 1].code : 0;
        const bool isInHotPart = m_evalLoop.contains(frames[index].code);
        if (isInHotPart && caller != 0)
            m_callSites.insert(caller);
        if (isInHotPart || m_callSites.contains(caller))
            indexes.push_back(index);
    }
    return indexes;
}

Places placeFrames(const PythonReading& reading, const NativeStack& native, const PythonInterpreter& python) {
    if (reading.status != PythonReading::Status::Read || native.frames.empty())
        return std::nullopt;
    if (reading.frames.empty())
        return native.evalFrames.empty() ? Places(std::in_place) : std::nullopt;
    const bool hasAnchors = std::ranges::count(reading.frames, 0, &PythonFrame::anchor) == 0;
    Places places =
        hasAnchors ? placeByAnchors(reading.frames, native, python) : placeByCount(reading.frames.size(), native);
    return places && !hasMovedOn(reading, native, places->front()) ? places : std::nullopt;
}

}  // namespace ember
