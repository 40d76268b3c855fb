#pragma once

#include "core/features/source/assembly.h"

namespace ember {

struct Arrow {
    std::uint32_t from = 0;  // rows
    std::uint32_t to = 0;
    bool isLoop = false;

    std::uint32_t top() const { return std::min(from, to); }
    std::uint32_t bottom() const { return std::max(from, to); }
};

// Where the arrows of a listing's jumps go. Loops and short jumps get the lanes nearest to the code;
// a jump for which no lane is left has no arrow.
class JumpLayout {
public:
    static constexpr std::size_t maxLanes = 5;

    JumpLayout() = default;
    explicit JumpLayout(std::span<const AssemblyRow> rows);

    std::size_t laneCount() const { return m_lanes.size(); }
    const Arrow* arrowAt(std::size_t lane, std::uint32_t row) const;  // null where the lane is free
    int loopDepth(std::uint32_t row) const { return m_loopDepths[row]; }

private:
    using Lane = std::map<std::uint32_t, Arrow>;  // by top; they do not overlap

    void place(const Arrow& arrow);

    std::vector<Lane> m_lanes;
    std::vector<int> m_loopDepths;
};

}  // namespace ember
