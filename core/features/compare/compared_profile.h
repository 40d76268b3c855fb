#pragma once

#include "core/base/diagnostic.h"
#include "core/features/compare/change_report.h"
#include "core/features/compare/verdict.h"

namespace ember {

struct Health;

// A profile compared with its document's baseline. Thread-safe.
class ComparedProfile {
public:
    // Throws an Error that says why the two cannot be compared. It must not outlive the profile.
    explicit ComparedProfile(const Profile& profile);

    const Comparison& comparison() const { return m_comparison; }
    const std::vector<ChangeRow>& functions() const { return m_functions; }
    // The same, but what a library or the kernel spends counts as self cost of the user's function that called it.
    const std::vector<ChangeRow>& owners() const { return m_owners; }
    const CostChanges& changesOf(FunctionId function) const { return m_ofFunction[function]; }
    const ChangeHeadline& headline() const { return m_headline; }
    // `gate` is the growth that fails a check, as a fraction of the cost before.
    Verdict verdict(std::optional<double> gate = std::nullopt) const {
        return Verdict::of(m_comparison, m_functions, m_circumstances, gate);
    }
    // The user's function that changed most, significantly if any did. Nothing if there are no samples.
    std::optional<FunctionId> leadingFunction() const;
    const std::vector<Diagnostic>& caveats() const { return m_caveats; }

    // Weights for layout: one side's, or else both sides' stacks. Computed on first use, so not for the GUI thread.
    const Costs& widths(std::optional<Side> side) const;
    const FlameTree& flameTree(std::optional<Side> side, Direction direction) const;

private:
    Comparison m_comparison;
    std::vector<ChangeRow> m_functions;
    std::vector<ChangeRow> m_owners;
    Table<FunctionId, CostChanges> m_ofFunction;
    ChangeHeadline m_headline;
    Circumstances m_circumstances;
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
