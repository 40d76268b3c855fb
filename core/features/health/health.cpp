#include "core/features/health/health.h"

#include "core/features/health/import_health.h"
#include "core/features/health/mixed_stacks.h"
#include "core/features/health/name_health.h"
#include "core/features/health/problem_tally.h"
#include "core/features/health/stack_health.h"

#include <algorithm>

namespace ember {
namespace {

// Some loss is normal: a few samples always land in a prologue, or in a library built without frame pointers.
constexpr double noticeableShare = 0.01;
constexpr double seriousShare = 0.05;

bool isAtLeast(double share, std::uint64_t part, std::uint64_t whole) {
    return static_cast<double>(part) >= share * static_cast<double>(whole);
}

void addFileProblems(const Recording& recording, std::vector<Problem>& problems) {
    const auto tally = [&](Anomaly anomaly) { return recording.anomalies().tally(anomaly); };
    const auto addIf = [&](std::uint64_t amount, ProblemKind kind, bool isSerious) {
        if (amount > 0)
            problems.push_back({.kind = kind, .isSerious = isSerious});
    };
    const std::uint64_t lost = tally(Anomaly::LostSamples);
    addIf(tally(Anomaly::Unfinished), ProblemKind::Unfinished, true);
    addIf(tally(Anomaly::Unfinished) > 0 ? 0 : tally(Anomaly::CutShort), ProblemKind::CutShort, true);
    addIf(tally(Anomaly::DamagedRecords), ProblemKind::Damaged, true);
    addIf(tally(Anomaly::UnreadLines), ProblemKind::UnreadLines, true);
    addIf(lost, ProblemKind::LostSamples, isAtLeast(seriousShare, lost, samplesTaken(recording)));
    addIf(tally(Anomaly::Throttled), ProblemKind::Throttled, false);
    addIf(tally(Anomaly::UnknownRecords) + tally(Anomaly::UnknownFeatures), ProblemKind::NewerPerf, false);
    addIf(tally(Anomaly::HardwareTrace), ProblemKind::HardwareTrace, false);
    addIf(tally(Anomaly::UnknownWeights), ProblemKind::UnknownWeights, true);
    addIf(tally(Anomaly::UntimedJitCode), ProblemKind::UntimedJitCode, true);
    const std::uint64_t reused = tally(Anomaly::ReusedJitCode);
    addIf(reused, ProblemKind::ReusedJitCode, isAtLeast(seriousShare, reused, samplesTaken(recording)));
}

void addStackProblems(Examination stacks, Health& health) {
    health.complete = stacks.sound;
    // Even with frame pointers everywhere, some samples land in a prologue. The gap shows, and the rest is whole.
    const auto skipping = std::ranges::find(stacks.problems, ProblemKind::SkippedCallers, &Problem::kind);
    if (skipping != stacks.problems.end() && !isAtLeast(2 * seriousShare, skipping->weight, health.total)) {
        stacks.sound += skipping->weight;
        stacks.problems.erase(skipping);
    }
    if (!isAtLeast(seriousShare, health.total - stacks.sound, health.total))
        return;
    for (Problem& problem : stacks.problems) {
        problem.isSerious = true;
        if (isAtLeast(noticeableShare, problem.weight, health.total))
            health.problems.push_back(std::move(problem));
    }
}

// A file that is gone or rebuilt is always worth a word, however little ran in it.
void addNameProblems(Examination names, Health& health) {
    health.named = names.sound;
    for (Problem& problem : names.problems) {
        const bool isAboutAFile =
            problem.kind >= ProblemKind::BinaryMissing && problem.kind <= ProblemKind::BinaryChanged;
        problem.isSerious = isAtLeast(seriousShare, problem.weight, health.total);
        if (isAboutAFile || isAtLeast(noticeableShare, problem.weight, health.total))
            health.problems.push_back(std::move(problem));
    }
}

// The name that stands for identical functions may be of one that never ran.
void addIdenticalCode(const Recording& recording, const SampleTable& samples, Health& health) {
    if (std::ranges::all_of(recording.functions(), [](const Function& function) { return function.aliases.empty(); }))
        return;
    ProblemTally tally;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const LocationId leaf = recording.stacks()[samples.stack[row]].key;
        if (const Function& host = recording.functions()[recording.chains()[leaf].front()]; !host.aliases.empty()) {
            tally.add(ProblemKind::IdenticalCode, samples.weight[row]);
            tally.blame(ProblemKind::IdenticalCode, host.module, samples.weight[row]);
        }
    }
    std::ranges::copy_if(tally.problems(), std::back_inserter(health.problems),
                         [&](const Problem& problem) { return isAtLeast(seriousShare, problem.weight, health.total); });
}

void addImportProblems(const Recording& recording, const Event& event, Health& health) {
    if (isHalfOfADifference(event))
        health.problems.push_back({.kind = ProblemKind::NegativeValues});
    if (!hasCallers(recording, event))
        health.problems.push_back({.kind = ProblemKind::NoStacks, .weight = health.total, .isSerious = true});
    else if (std::optional<Examination> stacks = examineImportedStacks(recording, event))
        addStackProblems(std::move(*stacks), health);
    addNameProblems(examineImportedNames(recording, event), health);
}

// `measured` has all of the event's samples, or those whose stacks were taken in one way.
Health healthOfSamples(const Recording& recording, EventId event, const Event& measured) {
    Health health{event, measured.samples.totalWeight()};
    if (measured.samples.size() == 0) {
        health.problems.push_back({.kind = ProblemKind::NoSamples, .isSerious = true});
    } else if (health.total > 0 && isImported(recording, measured)) {
        addImportProblems(recording, measured, health);
    } else if (health.total > 0) {
        if (measured.stackKind == StackKind::None)
            health.problems.push_back({.kind = ProblemKind::NoStacks, .weight = health.total, .isSerious = true});
        else
            addStackProblems(examineStacks(recording, measured), health);
        addNameProblems(examineNames(recording, measured), health);
        addIdenticalCode(recording, measured.samples, health);
    }
    return health;
}

}  // namespace

std::uint64_t samplesTaken(const Recording& recording) {
    std::uint64_t count = recording.anomalies().tally(Anomaly::LostSamples);
    for (const Event& event : recording.events())
        count += event.isDerived ? 0 : event.samples.size();
    return count;
}

Health assessHealth(const Recording& recording, EventId event) {
    const Event& measured = recording.events()[event];
    Health health{event};
    if (measured.stackKindOfSource.empty()) {
        health = healthOfSamples(recording, event, measured);
    } else {
        for (const Event& part : splitByStackKind(recording, measured))
            addHealth(health, healthOfSamples(recording, event, part));
    }
    const std::vector<Problem> ofSamples = std::exchange(health.problems, {});
    addFileProblems(recording, health.problems);
    std::ranges::copy(ofSamples, std::back_inserter(health.problems));
    // What is wrong with the file touches every number, so it goes before the problems that have a weight.
    std::ranges::stable_sort(health.problems, std::greater(), [](const Problem& problem) {
        return std::tuple(problem.isSerious, problem.weight == 0, problem.weight);
    });
    return health;
}

}  // namespace ember
