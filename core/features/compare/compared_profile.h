#pragma once

#include "core/base/diagnostic.h"
#include "core/features/compare/change_report.h"

namespace ember {

// A profile compared with its document's baseline. Any thread may use it.
class ComparedProfile {
public:
    // Throws an Error that says why the two cannot be compared. It refers to the profile.
    explicit ComparedProfile(const Profile& profile);

    const Comparison& comparison() const { return m_comparison; }
    const std::vector<ChangeRow>& functions() const { return m_functions; }
    const CostChanges& changesOf(FunctionId function) const { return m_ofFunction[function]; }
    const ChangeHeadline& headline() const { return m_headline; }
    const std::vector<Diagnostic>& caveats() const { return m_caveats; }

    // At one side's widths, or else with the stacks of both. Made on first use, which is not for the GUI thread.
    const Costs& widths(std::optional<Side> side) const;
    const FlameTree& flameTree(std::optional<Side> side, Direction direction) const;

private:
    Comparison m_comparison;
    std::vector<ChangeRow> m_functions;
    Table<FunctionId, CostChanges> m_ofFunction;
    ChangeHeadline m_headline;
    std::vector<Diagnostic> m_caveats;
    Memo m_memo;
};

// Aligns the two, which is slow.
std::shared_ptr<const Document> alignedDocument(OpenedRecording opened, OpenedRecording baseline);

// Null without a baseline, and where that cannot be compared under this filter. The profile keeps it.
const ComparedProfile* comparisonOf(const Profile& profile);
const QString& whyNotCompared(const Profile& profile);  // empty without a baseline

}  // namespace ember
