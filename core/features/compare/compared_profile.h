#pragma once

#include "core/base/diagnostic.h"
#include "core/features/compare/change_report.h"

namespace ember {

struct Health;

// A profile compared with its document's baseline. Thread-safe.
class ComparedProfile {
public:
    // Throws an Error that says why the two cannot be compared. It must not outlive the profile.
    explicit ComparedProfile(const Profile& profile);

    const Comparison& comparison() const { return m_comparison; }
    const std::vector<ChangeRow>& functions() const { return m_functions; }
    const CostChanges& changesOf(FunctionId function) const { return m_ofFunction[function]; }
    const ChangeHeadline& headline() const { return m_headline; }
    const std::vector<Diagnostic>& caveats() const { return m_caveats; }

    // Weights for layout: one side's, or else both sides' stacks. Computed on first use, so not for the GUI thread.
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

// Aligns the recording with its baseline, which is slow.
std::shared_ptr<const Document> alignedDocument(OpenedRecording opened, OpenedRecording baseline);

// Null if there is no baseline, or it cannot be compared under this filter. Cached in the profile.
const ComparedProfile* comparisonOf(const Profile& profile);
const QString& whyNotCompared(const Profile& profile);  // empty without a baseline
// The baseline's health in the compared event; null if nothing is compared. Cached in the document.
const Health* baselineHealthOf(const Profile& profile);

}  // namespace ember
