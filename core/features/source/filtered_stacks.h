#pragma once

#include "core/query/filter/selection.h"

namespace ember {

// A set of depths in a location's inline chain.
class DepthSet {
public:
    void add(std::uint32_t depth) { m_bits |= bitOf(depth); }
    bool contains(std::uint32_t depth) const { return (m_bits & bitOf(depth)) != 0; }
    std::uint64_t bits() const { return m_bits; }

private:
    static std::uint64_t bitOf(std::uint32_t depth) { return std::uint64_t{1} << std::min(depth, 63U); }

    std::uint64_t m_bits = 0;
};

// The selected stacks, with the frames marked that the filter's transforms remove. Stacks with a common prefix can lose
// different frames, so one row of the recording's table can become several here.
struct FilteredStacks {
    struct Level {
        LocationId location{};
        DepthSet removed;
    };

    StackTable stacks;  // its keys are indexes into `levels`
    Table<LocationId, Level> levels;
    Table<StackId, StackId> ofRecorded;  // set for the selected stacks
};

// Nothing if the filter removes no frame from the stacks that it keeps.
std::optional<FilteredStacks> filteredStacks(const Recording& recording, const Filter& filter, const CallTree& tree,
                                             const Selection& selection);

}  // namespace ember
