#pragma once

#include "core/features/compare/change_report.h"

#include <mutex>

namespace ember {

// What the views draw from, beside a Profile, while it is compared with a baseline. Any thread may use it.
class ComparedProfile {
public:
    // Throws an Error that says why the two cannot be compared. It refers to the pair and the tree.
    ComparedProfile(const AlignedPair& pair, const Filter& filter, const CallTree& tree, Basis basis);

    const Comparison& comparison() const { return m_comparison; }
    const std::vector<ChangeRow>& functions() const { return m_functions; }
    const CostChanges& changesOf(FunctionId function) const { return m_ofFunction[function]; }
    const ChangeHeadline& headline() const { return m_headline; }
    const QStringList& caveats() const { return m_caveats; }

    // At one side's widths, or else with the stacks of both. Made on first use, which is not for the GUI thread.
    const Costs& widths(std::optional<Side> side) const;
    const FlameTree& flameTree(std::optional<Side> side, Direction direction) const;

private:
    struct Shape {
        Costs widths;
        std::array<std::unique_ptr<FlameTree>, 2> trees;
    };

    Shape& shapeOf(std::optional<Side> side) const;

    Comparison m_comparison;
    std::vector<ChangeRow> m_functions;
    Table<FunctionId, CostChanges> m_ofFunction;
    ChangeHeadline m_headline;
    QStringList m_caveats;

    mutable std::mutex m_mutex;
    mutable std::map<std::optional<Side>, Shape> m_shapes;
};

}  // namespace ember
