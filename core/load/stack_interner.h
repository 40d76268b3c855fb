#pragma once

#include "core/model/recording.h"

namespace ember {

// Builds the stack table. Its rows and its index are far larger than the CPU's cache, and the steps that most
// samples take lie scattered among them, so those are also kept side by side in a small table.
class StackInterner {
public:
    StackId child(StackId caller, LocationId location) {
        constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;
        const std::uint64_t key = (std::uint64_t{raw(caller)} << 32U) | raw(location);
        Step& step = m_recent[(key * goldenRatio) >> (64 - stepBits)];
        if (step.caller != caller || step.location != location)
            step = {caller, location, m_rows.child(caller, location)};
        return step.stack;
    }

    StackTable finish() && { return std::move(m_rows).finish(); }

private:
    static constexpr unsigned stepBits = 15;

    struct Step {
        StackId caller{UINT32_MAX};
        LocationId location{};
        StackId stack{};
    };

    PrefixTreeBuilder<StackId, LocationId> m_rows;
    std::vector<Step> m_recent = std::vector<Step>(std::size_t{1} << stepBits);
};

}  // namespace ember
