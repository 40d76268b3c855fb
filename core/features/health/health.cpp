#include "core/features/health/health.h"

#include "core/features/health/diagnosis.h"
#include "core/features/health/import_health.h"
#include "core/features/health/name_health.h"
#include "core/features/health/python_health.h"
#include "core/features/health/stack_health.h"
#include "core/heap/heap_event.h"
#include "core/model/cpu_time.h"
#include "core/query/error_text.h"
#include "core/query/profile.h"

#include <algorithm>
#include <set>

namespace ember {
namespace {

// The sources of a merged recording may use different call graph methods, and each is judged by its own.
// This gives an event for each method, with only the stacks, threads and weights of its samples.
std::vector<Event> splitByStackKind(const Recording& recording, const Event& event) {
    std::vector<Event> parts;
    const SampleTable& samples = event.samples;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const StackKind kind = event.stackKindOf(recording.threads()[samples.thread[row]].source);
        auto part = std::ranges::find(parts, kind, &Event::stackKind);
        if (part == parts.end()) {
            part = parts.insert(part, {.name = event.name,
                                       .unit = event.unit,
                                       .stackKind = kind,
                                       .isDerived = event.isDerived,
                                       .format = event.format});
        }
        part->samples.stack.push_back(samples.stack[row]);
        part->samples.thread.push_back(samples.thread[row]);
        part->samples.weight.push_back(samples.weight[row]);
    }
    return parts;
}

// Adds the findings on other samples of the same event. Samples that were not judged count as healthy.
void addHealth(Health& sum, const Health& part) {
    for (const auto figure : {&Health::complete, &Health::named}) {
        if (sum.*figure || part.*figure)
            sum.*figure = (sum.*figure).value_or(sum.total) + (part.*figure).value_or(part.total);
    }
    sum.total += part.total;

    ProblemTally tally;
    std::set<ProblemKind> serious;
    std::ranges::copy(part.problems, std::back_inserter(sum.problems));
    for (const Problem& problem : sum.problems) {
        tally.add(problem.kind, problem.weight);
        for (const auto& [module, weight] : problem.modules)
            tally.blame(problem.kind, module, weight);
        if (problem.isSerious)
            serious.insert(problem.kind);
    }
    sum.problems = tally.problems();
    for (Problem& problem : sum.problems)
        problem.isSerious = serious.contains(problem.kind);
}

// Adds a problem that affects `part` of `whole`, unless it is too small.
void addProblem(Problem problem, std::uint64_t part, std::uint64_t whole, Health& health) {
    if (const std::optional<Severity> severity = severityOf(problem.kind, part, whole)) {
        problem.isSerious = severity == Severity::Warning;
        health.problems.push_back(std::move(problem));
    }
}

void addProblems(const std::vector<Problem>& problems, Health& health) {
    for (const Problem& problem : problems)
        addProblem(problem, problem.weight, health.total, health);
}

void addFileProblems(const Recording& recording, Health& health) {
    const Anomalies& anomalies = recording.anomalies();
    const auto addIfAny = [&](Anomaly anomaly, ProblemKind kind) {
        if (const std::uint64_t amount = anomalies.tally(anomaly); amount > 0)
            addProblem({.kind = kind, .offset = anomalies.firstOffset(anomaly)}, amount, samplesTaken(recording),
                       health);
        return anomalies.tally(anomaly) > 0;
    };
    if (!addIfAny(Anomaly::Unfinished, ProblemKind::Unfinished))
        addIfAny(Anomaly::Truncated, ProblemKind::Truncated);
    addIfAny(Anomaly::DamagedRecords, ProblemKind::Damaged);
    addIfAny(Anomaly::UnreadLines, ProblemKind::UnreadLines);
    addIfAny(Anomaly::LostSamples, ProblemKind::LostSamples);
    addIfAny(Anomaly::LostSideBand, ProblemKind::LostSideBand);
    addIfAny(Anomaly::LostAllocations, ProblemKind::LostAllocations);
    addIfAny(Anomaly::UnfollowedHeaps, ProblemKind::UnfollowedHeaps);
    addIfAny(Anomaly::Throttled, ProblemKind::Throttled);
    if (!addIfAny(Anomaly::UnknownRecords, ProblemKind::NewerPerf))
        addIfAny(Anomaly::UnknownFeatures, ProblemKind::NewerPerf);
    addIfAny(Anomaly::HardwareTrace, ProblemKind::HardwareTrace);
    addIfAny(Anomaly::UnknownWeights, ProblemKind::UnknownWeights);
    addIfAny(Anomaly::UntimedJitCode, ProblemKind::UntimedJitCode);
    addIfAny(Anomaly::ReusedJitCode, ProblemKind::ReusedJitCode);
}

// Holds a clock's samples against the running time that the switches give, unless something else explains a gap.
void addUnsampledTime(const Recording& recording, const Event& clock, Health& health) {
    const bool isOnlyClock =
        isClockEvent(clock) && !clock.isDerived && std::ranges::none_of(recording.events(), &Event::excludesUser);
    if (!isOnlyClock || clock.samples.size() == 0 || !recording.measurements().sources.empty() ||
        recording.origin().mayHaveUnmarkedPauses ||
        recording.anomalies().tally(Anomaly::LostSamples) + recording.anomalies().tally(Anomaly::Throttled) > 0)
        return;
    const Nanoseconds running = runningTimeOf(recording.schedule().intervals.all());
    constexpr Weight toleratedPeriods = 100;
    if (running > health.total + std::max(health.total / 2, toleratedPeriods * clock.samples.weight.front()))
        addProblems(
            {{clock.excludesKernel ? ProblemKind::KernelLeftOut : ProblemKind::UnsampledTime, running - health.total}},
            health);
}

void addStackProblems(Examination stacks, Health& health) {
    health.complete = stacks.healthyWeight;
    // Even with frame pointers everywhere, some samples land in a prologue. Only that one caller is missing.
    const auto skipping = std::ranges::find(stacks.problems, ProblemKind::SkippedCallers, &Problem::kind);
    if (skipping != stacks.problems.end() && !isAtLeast(2 * seriousShare, skipping->weight, health.total)) {
        stacks.healthyWeight += skipping->weight;
        stacks.problems.erase(skipping);
    }
    if (isAtLeast(seriousShare, health.total - stacks.healthyWeight, health.total))
        addProblems(stacks.problems, health);
}

void addNameProblems(const Examination& names, Health& health) {
    health.named = names.healthyWeight;
    addProblems(names.problems, health);
}

// A stack is seldom both unread and broken, so the share of complete ones errs only a little, and to the low side.
void addPythonProblems(const Recording& recording, const Event& event, Health& health) {
    const std::vector<Problem> problems = examinePythonFrames(recording, event);
    const auto unread = std::ranges::find(problems, ProblemKind::UnreadPython, &Problem::kind);
    if (health.complete && unread != problems.end())
        *health.complete -= std::min(*health.complete, unread->weight);
    addProblems(problems, health);
}

// After identical code folding, the name shown may be that of a function that never ran.
void addIdenticalCode(const Recording& recording, const SampleTable& samples, Health& health) {
    const auto hostOf = [&](LocationId id) -> auto& { return recording.functions()[recording.chains()[id].front()]; };
    Table<LocationId, std::uint8_t> hasAliases;
    for (const LocationId location : recording.locations().ids())
        hasAliases.add(!hostOf(location).aliases.empty());
    if (std::ranges::count(hasAliases, 1) == 0)
        return;
    ProblemTally tally;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        if (const LocationId leaf = recording.stacks()[samples.stack[row]].key; hasAliases[leaf]) {
            tally.add(ProblemKind::IdenticalCode, samples.weight[row]);
            tally.blame(ProblemKind::IdenticalCode, hostOf(leaf).module, samples.weight[row]);
        }
    }
    addProblems(tally.problems(), health);
}

void addImportProblems(const Recording& recording, const Event& event, Health& health) {
    if (isHalfOfADifference(event))
        addProblems({{ProblemKind::NegativeValues}}, health);
    if (!hasCallers(recording, event))
        addProblems({{ProblemKind::NoStacks, health.total}}, health);
    else if (std::optional<Examination> stacks = examineImportedStacks(recording, event))
        addStackProblems(std::move(*stacks), health);
    // Only a reader that searched for binaries, as that of samply's profiles does, knows why a name is missing.
    const bool knowsCauses = std::ranges::any_of(recording.names().symbolStatus,
                                                 [](SymbolStatus status) { return status != SymbolStatus::Found; });
    addNameProblems((knowsCauses ? examineNames : examineImportedNames)(recording, event), health);
}

// `measured` has all of the event's samples, or those of one call graph method.
Health healthOfSamples(const Recording& recording, EventId event, const Event& measured) {
    Health health{event, measured.samples.totalWeight()};
    if (measured.samples.size() == 0) {
        if (!HeapEvent::of(measured) || missedAllAllocations(measured))  // that nothing leaked is a result
            addProblems({{ProblemKind::NoSamples}}, health);
    } else if (health.total > 0 && isImported(recording, measured)) {
        addImportProblems(recording, measured, health);
    } else if (health.total > 0) {
        if (measured.stackKind == StackKind::None)
            addProblems({{ProblemKind::NoStacks, health.total}}, health);
        else
            addStackProblems(examineStacks(recording, measured), health);
        addNameProblems(examineNames(recording, measured), health);
        addIdenticalCode(recording, measured.samples, health);
        addPythonProblems(recording, measured, health);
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
    for (std::size_t row = 0; row < measured.samples.joined.size(); ++row)
        health.joined += measured.samples.joined[row] > 0 ? measured.samples.weight[row] : 0;
    addUnsampledTime(recording, measured, health);
    const std::vector<Problem> ofSamples = std::exchange(health.problems, {});
    addFileProblems(recording, health);
    std::ranges::copy(ofSamples, std::back_inserter(health.problems));
    // A problem of the file affects every number, so it goes before the problems that have a weight.
    std::ranges::stable_sort(health.problems, std::greater(), [](const Problem& problem) {
        return std::tuple(problem.isSerious, problem.weight == 0, problem.weight);
    });
    return health;
}

const Health& healthOf(const Profile& profile) {
    const EventId event = profile.filter().event;
    return profile.document()->memo().get([&] { return assessHealth(profile.recording(), event); }, raw(event));
}

}  // namespace ember
