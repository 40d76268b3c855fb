#include "core/features/compare/compared_profile.h"

#include "core/features/compare/event_matching.h"
#include "core/features/health/health.h"
#include "core/features/source/own_costs.h"

namespace ember {
namespace {

struct ComparisonAttempt {
    std::unique_ptr<const ComparedProfile> compared;
    QString failure;
};

const ComparisonAttempt& attemptComparison(const Profile& profile) {
    return profile.memo().get([&]() -> ComparisonAttempt {
        try {
            return {profile.document()->pair() ? std::make_unique<const ComparedProfile>(profile) : nullptr};
        } catch (const Error& error) {
            return {.failure = describe(error)};
        }
    });
}

std::size_t memoKeyOf(std::optional<Side> side) {
    return side ? raw(*side) + 1 : 0;
}

}  // namespace

ComparedProfile::ComparedProfile(const Profile& profile)
    : m_comparison(*profile.document()->pair(), profile.filter(), profile.tree(), profile.basis()),
      m_functions(m_comparison.by(Grouping::Function)),
      m_owners(m_comparison.byOwner(ownFunctionOfEachNode(profile))),
      m_ofFunction(profile.recording().functions().size()),
      m_headline(ChangeHeadline::of(m_comparison, m_owners)),
      m_circumstances(Circumstances::of(m_comparison, profile.document()->baseline()->recording,
                                        profile.document()->opened().recording)),
      m_caveats(caveatsOn(m_comparison, m_circumstances)) {
    for (const ChangeRow& row : m_functions)
        m_ofFunction[FunctionId{raw(row.id)}] = {row.self, row.total};
}

std::optional<FunctionId> ComparedProfile::leadingFunction() const {
    const auto rankOf = [this](const ChangeRow& row) {
        const bool hasSource = !m_comparison.recording(Side::After).functions()[FunctionId{raw(row.id)}].file.empty();
        return std::pair(hasSource, row.self.isSignificant);
    };
    if (m_owners.empty())
        return std::nullopt;
    return FunctionId{raw(std::ranges::max_element(m_owners, {}, rankOf)->id)};
}

const Costs& ComparedProfile::widths(std::optional<Side> side) const {
    return m_memo.get([&] { return side ? m_comparison.widthsOf(*side) : m_comparison.widthsOfBoth(); },
                      memoKeyOf(side));
}

const FlameTree& ComparedProfile::flameTree(std::optional<Side> side, Direction direction) const {
    return *m_memo.get([&] { return FlameTree::create(widths(side), direction); },
                       2 * memoKeyOf(side) + raw(direction));
}

std::shared_ptr<const Document> alignedDocument(OpenedRecording opened, OpenedRecording baseline) {
    for (OpenedRecording* side : {&opened, &baseline})
        side->recording = withMappingEvents(std::move(side->recording));
    AlignedPair pair = alignRecordings(baseline.recording, opened.recording);
    return std::make_shared<const Document>(std::move(opened), std::move(baseline), std::move(pair));
}

const ComparedProfile* comparisonOf(const Profile& profile) {
    return attemptComparison(profile).compared.get();
}

const QString& whyNotCompared(const Profile& profile) {
    return attemptComparison(profile).failure;
}

const Health* baselineHealthOf(const Profile& profile) {
    const ComparedProfile* compared = comparisonOf(profile);
    if (!compared)
        return nullptr;
    const Document& document = *profile.document();
    const EventId event = compared->comparison().filter(Side::Before).event;
    return &document.memo().get([&] { return assessHealth(document.baseline()->recording, event); }, raw(event));
}

}  // namespace ember
