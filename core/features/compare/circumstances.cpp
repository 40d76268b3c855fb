#include "core/features/compare/circumstances.h"

#include "core/features/compare/change_text.h"
#include "core/features/waits/thread_waits.h"
#include "core/runtimes/runtime.h"
#include "core/table/units.h"

#include <cmath>

namespace ember {
namespace {

constexpr double notableStarvation = 0.2;

// Only sampled modules are listed, so a system library may be missing from one side by chance.
bool hasAllBuildsOf(const Recording& recording, const Recording& other) {
    return std::ranges::all_of(other.modules(), [&](const Module& module) {
        if (!module.isBinary())
            return !module.isGenerated();
        const bool isMissing = std::ranges::count(recording.modules(), module.name(), &Module::name) == 0;
        return (isMissing && module.isSharedLibrary() && isPackaged(module.path)) ||
               (!module.buildId.empty() &&
                std::ranges::count(recording.modules(), module.buildId, &Module::buildId) > 0);
    });
}

// Empty unless the recorder's command line sets them apart.
std::span<const std::string> programWordsOf(const Origin& origin) {
    return std::span(origin.commandLine).subspan(origin.options().size());
}

bool ranTheSame(const Recording& before, const Recording& after) {
    const auto words = programWordsOf(after.origin());
    const auto runsScripts = [](const Module& module) { return module.isProgram() && isInterpreter(module.name()); };
    return !words.empty() && std::ranges::none_of(after.modules(), runsScripts) &&
           std::ranges::equal(words, programWordsOf(before.origin())) &&
           std::ranges::any_of(after.modules(), &Module::isBinary) && hasAllBuildsOf(before, after) &&
           hasAllBuildsOf(after, before);
}

// A program that fills the CPUs makes its own threads wait, which says nothing of the machine.
double starvationOf(const Recording& recording, const Filter& filter) {
    constexpr Nanoseconds shortestRun = 20'000'000;  // starting up always waits a little
    constexpr double mostCpus = 0.75;
    Nanoseconds running = 0;
    Nanoseconds runnable = 0;
    for (const ThreadWaits& waits : waitsByThread(recording, filter)) {
        running += waits.in(ThreadState::Running);
        runnable += waits.runnable();
    }
    const double capacity = double(recording.origin().cpuCount) * double(spanOf(recording, filter).length());
    return running < shortestRun || double(running) > mostCpus * capacity ? 0 : shareOf(runnable, running + runnable);
}

// A change that lies in one small function moves as large a share as it is itself. If it is spread over that
// function's callees, it may only stand out in the function's total.
void findShiftOfShares(Circumstances& found, const Comparison& comparison) {
    const double growth = comparison.growth(comparison.whole());
    const double wholeShift = std::abs(growth) / (1 + std::max(growth, 0.0));
    const Comparison shares = comparison.withBasis(Basis::Relative);
    constexpr double notableShare = 0.05;
    const auto shiftOf = [&](const CostChange& cost) {
        return std::max(shares.difference(cost) * std::copysign(1.0, growth), 0.0);
    };
    double significantSelf = 0;
    double significantTotal = 0;
    double largest = 0;
    int notable = 0;
    for (const ChangeRow& row : shares.by(Grouping::Function)) {
        significantSelf += row.self.isSignificant ? shiftOf(row.self) : 0;
        significantTotal = std::max(significantTotal, row.total.isSignificant ? shiftOf(row.total) : 0);
        largest = std::max({largest, shiftOf(row.self), shiftOf(row.total)});
        notable += int(shareOf(row.self.before, shares.allOn(Side::Before)) >= notableShare);
    }
    found.hasShiftedShares = !(std::max(significantSelf, significantTotal) < wholeShift / 3);
    found.isUniform = !found.hasShiftedShares && largest < wholeShift / 4 && notable > 1;
}

using AddCaveat = std::function<void(const char* code, const QString& text)>;

void addLimitsOfData(const Comparison& comparison, const AddCaveat& add) {
    const Recording& before = comparison.recording(Side::Before);
    const Recording& after = comparison.recording(Side::After);
    const Event& earlier = before.events()[comparison.filter(Side::Before).event];
    if (!comparison.knowsNoise())
        add("unknown-noise", Tr::tr("The number of samples behind the weights is unknown, so every difference is "
                                    "reported as significant."));
    else if (hasInferredCounts(earlier) || hasInferredCounts(comparison.event()))
        add("inferred-counts", Tr::tr("The counts are assumed to be sample counts. If they are cycles or times, noise "
                                      "may be reported as significant."));
    if ((earlier.stackKind == StackKind::Text) != (comparison.event().stackKind == StackKind::Text))
        add("one-imported", Tr::tr("Only one of the two recordings is imported. Other tools may name or inline "
                                   "functions differently, which shows up as a change."));
    if ((earlier.stackKind == StackKind::None) != (comparison.event().stackKind == StackKind::None))
        add("one-without-stacks",
            Tr::tr("Only one of the two recordings has call stacks, so only self costs can be compared."));
    if (const std::string &a = before.origin().cpuModel, &b = after.origin().cpuModel;
        !a.empty() && !b.empty() && a != b)
        add("different-cpus", Tr::tr("The two recordings were made on different CPU models."));
}

void addSignsOfMachine(const Circumstances& found, const AddCaveat& add) {
    if (found.isSameProgram)
        add("same-builds", Tr::tr("Both sides ran the same binaries with the same arguments, so any difference comes "
                                  "from the machine, an input or a script."));
    const auto percentOf = [](double share) { return Tr::tr("%1%").arg(formatDecimal(100 * share, 0)); };
    if (std::ranges::max(found.starvation) > notableStarvation)
        add("starved-cpu", Tr::tr("Threads that were ready to run waited for a CPU %1 of the time before, and %2 "
                                  "after. A busy machine makes times vary.")
                               .arg(percentOf(found.starvation[0]), percentOf(found.starvation[1])));
    if (found.isUniform)
        add("uniform-change", Tr::tr("All functions changed by about the same factor, as they do on a faster or "
                                     "slower machine, or with another amount of input."));
}

void addUnseenWaiting(const Comparison& comparison, const AddCaveat& add) {
    constexpr double notableGrowth = 0.05;
    const std::optional<Interval> elapsed = comparison.growthOfElapsedTime();
    if (elapsed && !comparison.isOfHeap() && comparison.basis() == Basis::Absolute &&
        elapsed->low > std::max(comparison.growthOfWhole().high, notableGrowth))
        add("longer-waits", Tr::tr("Elapsed time grew by %1, which this event does not explain. Compare wall time to "
                                   "see where the runs wait.")
                                .arg(formatGrowth(*elapsed)));
}

}  // namespace

Circumstances Circumstances::of(const Comparison& comparison, const Recording& before, const Recording& after) {
    if (comparison.isOfHeap())
        return {};
    Circumstances found{.isSameProgram = ranTheSame(before, after)};
    if (comparison.isPaired())  // runs in turns share whatever the machine does
        return found;
    for (const Side side : bothSides)
        found.starvation.at(raw(side)) = starvationOf(comparison.recording(side), comparison.filter(side));
    const CostChange whole = comparison.whole();
    if (comparison.basis() == Basis::Absolute && whole.isSignificant && whole.before > 0 && whole.after > 0)
        findShiftOfShares(found, comparison);
    return found;
}

bool Circumstances::pointToMachine() const {
    return isSameProgram || std::ranges::max(starvation) > notableStarvation;
}

std::vector<Diagnostic> caveatsOn(const Comparison& comparison, const Circumstances& circumstances) {
    std::vector<Diagnostic> caveats;
    const auto add = [&](const char* code, const QString& text) { caveats.push_back({code, Severity::Warning, text}); };
    addLimitsOfData(comparison, add);
    addSignsOfMachine(circumstances, add);
    addUnseenWaiting(comparison, add);
    return caveats;
}

}  // namespace ember
