#include "core/capture/repeat/trial_judge.h"

#include "core/capture/host/shell_words.h"
#include "core/features/compare/compared_profile.h"
#include "core/formats/open_recording.h"
#include "core/query/filter/default_event.h"

#include <QRegularExpression>
#include <QUuid>

namespace ember {
namespace {

constexpr int firstLook = 4;

std::vector<int> looksBefore(int maxRounds) {
    std::vector<int> looks;
    for (int rounds = firstLook; rounds < maxRounds; rounds += (rounds + 1) / 2)
        looks.push_back(rounds);
    return looks;
}

}  // namespace

TrialJudge::TrialJudge(TrialSettings settings)
    : m_settings(std::move(settings)),
      m_looks(looksBefore(m_settings.maxRuns.value_or(TrialSettings::defaultMaxRuns))),
      m_trial{QUuid::createUuid().toString(QUuid::Id128).toStdString(), std::uint32_t(m_looks.size() + 1)} {}

Repeater::Plan TrialJudge::plan() {
    const bool isTimed = m_settings.budget || !m_settings.maxRuns;
    return {.warmUps = m_settings.warmUps,
            .maxRounds = m_settings.maxRuns.value_or(TrialSettings::defaultMaxRuns),
            .minRounds = m_settings.budget ? 2 : firstLook,
            .budget = isTimed ? std::optional(m_settings.budget.value_or(TrialSettings::defaultBudget)) : std::nullopt,
            .exits = m_settings.ignoresFailure ? Repeater::Exits::Any : Repeater::Exits::Successful,
            .trial = m_trial,
            .isEnough = std::bind_front(&TrialJudge::takeRound, shared_from_this())};
}

std::array<Recording, 2> TrialJudge::recordings() const {
    return {Merger(m_mergers[0]).finish(), Merger(m_mergers[1]).finish()};
}

bool TrialJudge::takeRound(std::span<const Path> runs, Progress& progress) {
    const std::array loaded{openRecording(runs[0], m_settings.load, progress),
                            openRecording(runs[1], m_settings.load, progress)};
    for (std::size_t side = 0; side < loaded.size(); ++side)
        m_mergers.at(side).addRun(loaded.at(side), m_trial);
    return std::ranges::binary_search(m_looks, ++m_rounds) && isSettled();
}

// A change is worth some more runs until a function is named for it.
bool TrialJudge::isSettled() const {
    const auto [before, after] = recordings();
    const auto document = alignedDocument({{"after"}, {}, after}, {{"before"}, {}, before});
    const auto profile = m_settings.profileOf
                             ? m_settings.profileOf(document)
                             : std::make_shared<const Profile>(document, Filter{defaultEvent(document->recording())});
    const ComparedProfile* compared = comparisonOf(*profile);
    if (!compared)
        throw Error(whyNotCompared(*profile));
    const Verdict verdict = compared->verdict(m_settings.gate);
    const ChangeHeadline& headline = compared->headline();
    const auto& named = verdict.kind == Verdict::Kind::Regression ? headline.regressions : headline.improvements;
    return verdict.isSettled && (verdict.kind == Verdict::Kind::Unchanged || !named.empty());
}

QString failureOfTrial(const std::vector<RecordResult>& results) {
    for (const RecordResult& result : results) {
        if (result.path.isEmpty())
            return result.failure;
        if (const auto early = std::ranges::find(result.warnings, "ended-early", &Diagnostic::code);
            early != result.warnings.end())
            return early->text();
    }
    return {};
}

QStringList wordsToLaunch(const QString& line) {
    static const QRegularExpression assignment(R"(\A\s*\w+=)");
    try {
        if (!line.contains(assignment))
            return splitWords(line);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the shell runs it, or says what is wrong with it
    }
    return {"sh", "-c", line};
}

}  // namespace ember
