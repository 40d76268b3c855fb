#include "core/features/source/jump_layout.h"

#include <numeric>

namespace ember {
namespace {

constexpr std::uint32_t longestLoop = 2000;  // in rows; bounds the scan for each backward jump

// Many backward jumps only return from out-of-line code. In a real loop, control flows from the target to the jump.
bool isLoop(std::span<const AssemblyRow> rows, std::uint32_t from, std::uint32_t to) {
    if (to > from || from - to > longestLoop || rows[from].part != rows[to].part)
        return false;
    std::vector<bool> isReached(from - to + 1);
    isReached.front() = true;
    for (std::uint32_t index = to; index < from; ++index) {
        const AssemblyRow& row = rows[index];
        if (!isReached[index - to])
            continue;
        if (row.targetRow > index && row.targetRow <= from)
            isReached[*row.targetRow - to] = true;
        if (row.flow != Flow::Return && (row.flow != Flow::Jump || !row.target))  // a switch may go anywhere
            isReached[index + 1 - to] = true;
    }
    return isReached.back();
}

}  // namespace

JumpLayout::JumpLayout(std::span<const AssemblyRow> rows) : m_loopDepths(rows.size() + 1) {
    std::vector<Arrow> arrows;
    std::map<std::uint32_t, std::uint32_t> loopEnds;  // several jumps to one head are one loop
    for (std::uint32_t from = 0; from < rows.size(); ++from) {
        if (const std::optional<std::uint32_t> to = rows[from].targetRow) {
            arrows.push_back({from, *to, isLoop(rows, from, *to)});
            if (arrows.back().isLoop)
                loopEnds[*to] = from;
        }
    }
    for (const auto& [head, end] : loopEnds) {
        ++m_loopDepths[head];
        --m_loopDepths[end + 1];
    }
    std::partial_sum(m_loopDepths.begin(), m_loopDepths.end(), m_loopDepths.begin());

    std::ranges::stable_sort(arrows, {},
                             [](const Arrow& arrow) { return std::pair(!arrow.isLoop, arrow.bottom() - arrow.top()); });
    for (const Arrow& arrow : arrows)
        place(arrow);
}

void JumpLayout::place(const Arrow& arrow) {
    const auto lane = std::ranges::find_if(m_lanes, [&](const Lane& taken) {
        const auto next = taken.upper_bound(arrow.bottom());
        return next == taken.begin() || std::prev(next)->second.bottom() < arrow.top();
    });
    if (lane != m_lanes.end())
        lane->emplace(arrow.top(), arrow);
    else if (m_lanes.size() < maxLanes)
        m_lanes.push_back({{arrow.top(), arrow}});
}

const Arrow* JumpLayout::arrowAt(std::size_t lane, std::uint32_t row) const {
    const auto next = m_lanes[lane].upper_bound(row);
    return next != m_lanes[lane].begin() && std::prev(next)->second.bottom() >= row ? &std::prev(next)->second
                                                                                    : nullptr;
}

}  // namespace ember
