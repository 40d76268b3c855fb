#include "core/features/health/diagnosis.h"

#include "core/table/short_names.h"
#include "core/table/units.h"

#include <QLocale>

#include <limits>
#include <variant>

namespace ember {
namespace {

// What the texts of a problem can draw on.
struct ProblemFacts {
    const Recording& recording;
    const Health& health;
    const Problem& problem;

    std::uint64_t tally(Anomaly anomaly) const { return recording.anomalies().tally(anomaly); }
    QString count(Anomaly anomaly) const { return formatCount(tally(anomaly)); }
    QString bytes(Anomaly anomaly) const { return formatBytes(tally(anomaly)); }
    QString shareOfSamples(Anomaly anomaly) const { return formatPercent(tally(anomaly), samplesTaken(recording)); }
    QString share() const { return formatPercent(problem.weight, health.total); }

    QString modules() const {
        constexpr std::size_t maxListed = 3;
        const std::size_t all = problem.modules.size();
        QStringList names;
        for (const ModuleCost& cost : std::span(problem.modules).first(std::min(all, maxListed)))
            names.append(moduleLabel(recording.modules()[cost.module]));
        if (all > maxListed)
            names.append(Tr::tr("%n other module(s)", nullptr, static_cast<int>(all - maxListed)));
        return names.isEmpty() ? Tr::tr("unknown code") : QLocale().createSeparatedList(names);
    }
};

// A sentence in which %1 is the share of the cost and %2 the modules, or a function where that is not enough.
using ProblemText = std::variant<const char*, QString (*)(const ProblemFacts&)>;

QString textOf(const ProblemText& text, const ProblemFacts& facts) {
    if (text.index() == 1)
        return std::get<1>(text)(facts);
    const QString sentence = Tr::tr(std::get<0>(text));
    if (sentence.contains("%2"))
        return sentence.arg(facts.share(), facts.modules());
    return sentence.contains("%1") ? sentence.arg(facts.share()) : sentence;
}

QString unfinishedCause(const ProblemFacts& facts) {
    return std::ranges::all_of(facts.recording.modules(), &std::string::empty, &Module::buildId)
               ? Tr::tr("perf was killed, or is still recording. Every whole sample was read, but the list of build "
                        "ids is missing, so a rebuilt program could go unnoticed.")
               : Tr::tr("perf was killed, or is still recording. Every whole sample was read.");
}

QString cutShortCause(const ProblemFacts& facts) {
    return facts.tally(Anomaly::CutShort) > 1
               ? Tr::tr("The file is cut short by at least %1. Every whole sample was read.")
                     .arg(facts.bytes(Anomaly::CutShort))
               : Tr::tr("The file is cut short. Every whole sample was read.");
}

QString damagedCause(const ProblemFacts& facts) {
    return Tr::tr("The file is damaged. Damaged places: %1; skipped: %2. The rest was read.")
        .arg(facts.count(Anomaly::DamagedRecords), facts.bytes(Anomaly::DamagedBytes));
}

// A recording that was merged from several files has no line numbers.
QString unreadLinesCause(const ProblemFacts& facts) {
    const int lines = int(std::min<std::uint64_t>(facts.tally(Anomaly::UnreadLines), INT_MAX));
    QStringList numbers;
    for (const std::uint64_t number : facts.recording.measurements().unreadLines)
        numbers << QString::number(number);
    if (numbers.isEmpty())
        return Tr::tr("%Ln line(s) could not be read, and may have held samples.", nullptr, lines);
    if (lines > numbers.size())
        numbers << "…";
    return Tr::tr("%Ln line(s) could not be read, and may have held samples: %1.", nullptr, lines)
        .arg(numbers.join(", "));
}

QString unreadLinesRemedy(const ProblemFacts& facts) {
    return facts.recording.measurements().unreadLines.empty()
               ? Tr::tr("Open each of the files alone to see which.")
               : Tr::tr("Look at them. A tool’s warnings may have been written into the file.");
}

QString lostSamplesCause(const ProblemFacts& facts) {
    return Tr::tr("The kernel dropped %1, or %2 of all, because perf could not keep up.")
        .arg(formatSamples(facts.tally(Anomaly::LostSamples)), facts.shareOfSamples(Anomaly::LostSamples));
}

QString throttledCause(const ProblemFacts& facts) {
    return Tr::
        tr("The kernel paused sampling because it took too much time, so busy stretches are undercounted. Pauses: %1.")
            .arg(facts.count(Anomaly::Throttled));
}

QString newerPerfCause(const ProblemFacts& facts) {
    return Tr::tr("Parts written by a newer perf were skipped. Records: %1; header sections: %2.")
        .arg(facts.count(Anomaly::UnknownRecords), facts.count(Anomaly::UnknownFeatures));
}

QString hardwareTraceCause(const ProblemFacts& facts) {
    return Tr::tr("%1 of hardware trace was skipped.").arg(facts.bytes(Anomaly::HardwareTrace));
}

QString reusedJitCodeCause(const ProblemFacts& facts) {
    return Tr::tr("%1 of the samples have generated code at addresses that were used for several functions. A perf map "
                  "has no times, so they all got the last function’s name.")
        .arg(facts.shareOfSamples(Anomaly::ReusedJitCode));
}

QString noStacksCause(const ProblemFacts& facts) {
    return facts.problem.weight < facts.health.total
               ? Tr::tr("%1 of the cost is from recordings without stacks, and has no callers.").arg(facts.share())
               : Tr::tr("The samples have no stacks, so no function has callers.");
}

QString shortCopyCause(const ProblemFacts& facts) {
    return Tr::tr("%1 of the stacks were cut at %2 bytes.")
        .arg(facts.share(), QString::number(facts.recording.events()[facts.health.event].stackCopySize));
}

QString shortCopyRemedy(const ProblemFacts& facts) {
    constexpr std::uint64_t largestCopy = 65528;
    const std::uint64_t size = facts.recording.events()[facts.health.event].stackCopySize;
    const std::uint64_t larger = std::min(4 * size, largestCopy);
    return larger > size
               ? Tr::tr("Record with “--call-graph dwarf,%1”.").arg(larger)
               : Tr::tr(
                     "perf can copy no more: build with “-fno-omit-frame-pointer” and record with “--call-graph fp”.");
}

QString unnamedImportCause(const ProblemFacts& facts) {
    return facts.problem.modules.empty()
               ? Tr::tr("%1 of the cost lacks names, which the tool that wrote this file did not find.")
                     .arg(facts.share())
               : Tr::tr("%1 of the cost lacks names, which the tool that wrote this file did not find for: %2.")
                     .arg(facts.share(), facts.modules());
}

// What the badge says when the worst problem is serious.
enum class Headline : std::uint8_t { DataMissing, DataDoubtful, NoSamples, NoStacks, Stacks, Names };

// The shares of the cost from which a problem is listed, and from which it is serious. Some loss is normal: a few
// samples always land in a prologue, or in a library built without frame pointers.
struct Thresholds {
    double listed;
    double serious;
};

constexpr double never = std::numeric_limits<double>::max();
constexpr Thresholds alwaysSerious{0, 0};
constexpr Thresholds neverSerious{0, never};
constexpr Thresholds alwaysListed{0, seriousShare};
constexpr Thresholds brokenStacks{0.01, 0};  // they are only reported once they are serious together
constexpr Thresholds missingNames{0.01, seriousShare};

struct ProblemRow {
    ProblemKind kind;
    const char* code;
    Headline headline;
    Thresholds thresholds;
    ProblemText cause;
    ProblemText remedy;
    Diagnostic::Action action = Diagnostic::Action::None;
};

constexpr Diagnostic::Action findSymbols = Diagnostic::Action::FindSymbols;

constexpr auto problemRows = std::to_array<ProblemRow>({
    {ProblemKind::Unfinished, "truncated", Headline::DataMissing, alwaysSerious, unfinishedCause,
     QT_TRANSLATE_NOOP("ember::Tr", "Stop perf with Ctrl-C, and let it finish.")},
    {ProblemKind::CutShort, "truncated", Headline::DataMissing, alwaysSerious, cutShortCause,
     QT_TRANSLATE_NOOP("ember::Tr", "Copy it again, or check that the disk was not full.")},
    {ProblemKind::Damaged, "damaged", Headline::DataMissing, alwaysSerious, damagedCause,
     QT_TRANSLATE_NOOP("ember::Tr", "Copy it again, or record again.")},
    {ProblemKind::UnreadLines, "unread-lines", Headline::DataMissing, alwaysSerious, unreadLinesCause,
     unreadLinesRemedy},
    {ProblemKind::LostSamples, "lost-samples", Headline::DataMissing, alwaysListed, lostSamplesCause,
     QT_TRANSLATE_NOOP("ember::Tr", "Record with larger buffers (“-m 16M”) or at a lower frequency (“-F 199”).")},
    {ProblemKind::Throttled, "throttled", Headline::DataDoubtful, neverSerious, throttledCause,
     QT_TRANSLATE_NOOP("ember::Tr", "Record at a lower frequency (“-F 999”).")},
    {ProblemKind::NewerPerf, "unsupported-data", Headline::DataDoubtful, neverSerious, newerPerfCause,
     QT_TRANSLATE_NOOP("ember::Tr", "A newer Emberscope may read them.")},
    {ProblemKind::HardwareTrace, "unsupported-data", Headline::DataDoubtful, neverSerious, hardwareTraceCause,
     QT_TRANSLATE_NOOP(
         "ember::Tr",
         "Turn it into samples with “perf inject --itrace=i100usg --strip -i perf.data -o samples.data”.")},
    {ProblemKind::UnknownWeights, "unsupported-data", Headline::DataDoubtful, alwaysSerious,
     QT_TRANSLATE_NOOP("ember::Tr", "The samples were taken by frequency but lack their periods, so each weighs 1."),
     QT_TRANSLATE_NOOP("ember::Tr", "Record without “--no-period”.")},
    {ProblemKind::UntimedJitCode, "jit-clock", Headline::DataDoubtful, alwaysSerious,
     QT_TRANSLATE_NOOP("ember::Tr", "Generated code took turns at the same addresses, and its clock is not the "
                                    "recording’s, so some of its names may be wrong."),
     QT_TRANSLATE_NOOP("ember::Tr", "Record with “-k mono”.")},
    {ProblemKind::ReusedJitCode, "jit-reuse", Headline::DataDoubtful, alwaysListed, reusedJitCodeCause,
     QT_TRANSLATE_NOOP("ember::Tr",
                       "Have the runtime write a jitdump file (node --perf-prof), and record with “-k mono”.")},
    {ProblemKind::NegativeValues, "negative-values", Headline::DataDoubtful, neverSerious,
     QT_TRANSLATE_NOOP("ember::Tr", "The profile is a difference, with negative values. The stacks that rose and those "
                                    "that fell are two events, and this is only one of them."),
     QT_TRANSLATE_NOOP("ember::Tr", "For the net change, compare the two profiles that it was made from.")},
    {ProblemKind::NoSamples, "no-samples", Headline::NoSamples, alwaysSerious,
     QT_TRANSLATE_NOOP("ember::Tr",
                       "The event has no samples: the program ended too soon, only waited, or never caused it."),
     QT_TRANSLATE_NOOP("ember::Tr", "Record a longer run, or at a higher frequency (“-F 9999”).")},
    {ProblemKind::NoStacks, "no-stacks", Headline::NoStacks, alwaysSerious, noStacksCause,
     QT_TRANSLATE_NOOP("ember::Tr", "Record with “--call-graph dwarf”.")},
    {ProblemKind::BrokenImport, "broken-stacks", Headline::Stacks, brokenStacks,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the stacks were imported without all their callers."),
     QT_TRANSLATE_NOOP("ember::Tr", "Open the perf.data itself to learn why, or record with “--call-graph dwarf”. "
                                    "Raise another profiler’s limit on the depth of stacks.")},
    {ProblemKind::StackCopyTooShort, "broken-stacks", Headline::Stacks, brokenStacks, shortCopyCause, shortCopyRemedy},
    {ProblemKind::StackUnreadable, "broken-stacks", Headline::Stacks, brokenStacks,
     QT_TRANSLATE_NOOP("ember::Tr",
                       "%1 of the stacks end at a page that was not in memory, which the kernel could not copy."),
     QT_TRANSLATE_NOOP("ember::Tr", "Build with “-fno-omit-frame-pointer” and record with “--call-graph fp”.")},
    {ProblemKind::ChainTooDeep, "broken-stacks", Headline::Stacks, brokenStacks,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the stacks are deeper than the kernel follows."),
     QT_TRANSLATE_NOOP("ember::Tr", "Run “sudo sysctl kernel.perf_event_max_stack=1024”, and record again.")},
    {ProblemKind::TooFewBranchRecords, "broken-stacks", Headline::Stacks, brokenStacks,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the stacks are deeper than the CPU's branch records reach."),
     QT_TRANSLATE_NOOP("ember::Tr", "Record with “--call-graph dwarf”.")},
    {ProblemKind::SkippedCallers, "broken-stacks", Headline::Stacks, brokenStacks,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the stacks skip a caller, because the function that it called has no frame "
                                    "pointer. “[caller unknown]” stands in its place."),
     QT_TRANSLATE_NOOP("ember::Tr", "Record with “--call-graph dwarf”.")},
    {ProblemKind::NoFramePointers, "broken-stacks", Headline::Stacks, brokenStacks,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the stacks break off in code without frame pointers: %2."),
     QT_TRANSLATE_NOOP("ember::Tr",
                       "Record with “--call-graph dwarf”, or build that code with “-fno-omit-frame-pointer”.")},
    {ProblemKind::NoUnwindTables, "broken-stacks", Headline::Stacks, brokenStacks,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the stacks break off in code without unwind tables: %2."),
     QT_TRANSLATE_NOOP(
         "ember::Tr",
         "Build that code with “-g -fasynchronous-unwind-tables”. Generated code must keep frame pointers.")},
    {ProblemKind::NoFileToUnwind, "broken-stacks", Headline::Stacks, brokenStacks,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the stacks break off in code whose file is not here: %2."),
     QT_TRANSLATE_NOOP("ember::Tr", "Point to the files that ran with “--sysroot” or “--symbol-path”."), findSymbols},
    {ProblemKind::BinaryMissing, "binary-missing", Headline::Names, alwaysListed,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the cost lacks names because these files are not here: %2."),
     QT_TRANSLATE_NOOP(
         "ember::Tr",
         "Point to them with “--sysroot” or “--symbol-path”, or run “perf archive” where it was recorded."),
     findSymbols},
    {ProblemKind::BinaryMismatched, "build-id-mismatch", Headline::Names, alwaysListed,
     QT_TRANSLATE_NOOP(
         "ember::Tr",
         "%1 of the cost lacks names because these files were rebuilt or replaced, or ran in a container: %2."),
     QT_TRANSLATE_NOOP("ember::Tr", "Record again, or point to the old builds with “--symbol-path”."), findSymbols},
    {ProblemKind::BinaryUnverified, "binary-missing", Headline::Names, alwaysListed,
     QT_TRANSLATE_NOOP(
         "ember::Tr",
         "%1 of the cost lacks names because it was recorded on another machine, without build ids for: %2."),
     QT_TRANSLATE_NOOP(
         "ember::Tr",
         "Point to that machine’s files with “--sysroot”, or use “--sysroot /” if this machine’s are the same."),
     findSymbols},
    {ProblemKind::BinaryChanged, "binary-changed", Headline::Names, alwaysListed,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the cost may have wrong names because these files may not be the ones that "
                                    "ran, and their mappings have no build ids: %2."),
     QT_TRANSLATE_NOOP("ember::Tr", "Record again, with “--buildid-mmap”."), findSymbols},
    {ProblemKind::NoSymbols, "no-symbols", Headline::Names, missingNames,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the cost lacks names because these files have no symbols for it: %2."),
     QT_TRANSLATE_NOOP("ember::Tr", "Install their debug packages, fetch them with “--debuginfod”, or point to "
                                    "unstripped files with “--symbol-path”."),
     findSymbols},
    {ProblemKind::KernelSymbolsMissing, "no-kernel-symbols", Headline::Names, missingNames,
     QT_TRANSLATE_NOOP("ember::Tr",
                       "%1 of the cost lacks names because the symbols of the kernel that ran are not here."),
     QT_TRANSLATE_NOOP("ember::Tr",
                       "Copy /proc/kallsyms as root where it was recorded, and give it with “--kallsyms”."),
     findSymbols},
    {ProblemKind::KernelSymbolsHidden, "no-kernel-symbols", Headline::Names, missingNames,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the cost lacks names because the kernel’s addresses are hidden."),
     QT_TRANSLATE_NOOP("ember::Tr", "Run “sudo cat /proc/kallsyms > kallsyms”, and give that file with “--kallsyms”."),
     findSymbols},
    {ProblemKind::StaleJitMap, "jit-stale", Headline::Names, missingNames,
     QT_TRANSLATE_NOOP(
         "ember::Tr",
         "%1 of the cost lacks names because its perf map was written by another process with the same pid."),
     QT_TRANSLATE_NOOP(
         "ember::Tr",
         "Record again with the runtime’s perf map turned on, or point to the right one with “--symbol-path”."),
     findSymbols},
    {ProblemKind::LateJitMap, "jit-stale", Headline::Names, missingNames,
     QT_TRANSLATE_NOOP(
         "ember::Tr",
         "%1 of the cost may have wrong names because its perf map was written after the process had ended."),
     QT_TRANSLATE_NOOP("ember::Tr", "If it is the right one, put it beside the recording."), findSymbols},
    {ProblemKind::NoJitSymbols, "no-symbols", Headline::Names, missingNames,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the cost is in generated code that its runtime did not name."),
     QT_TRANSLATE_NOOP(
         "ember::Tr",
         "Run Node with “--perf-basic-prof --interpreted-frames-native-stack”, Python with “-X perf”, Java with "
         "“-XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit”, or .NET with “DOTNET_PerfMapEnabled=1”."),
     findSymbols},
    {ProblemKind::UnmappedCode, "unmapped-code", Headline::Names, missingNames,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the cost is at addresses for which perf recorded no mapping."),
     QT_TRANSLATE_NOOP("ember::Tr", "Record as root, with “-m 16M --proc-map-timeout 5000”.")},
    {ProblemKind::GuestCode, "unsupported-data", Headline::Names, missingNames,
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the cost is in a virtual machine, whose code cannot be named from outside."),
     QT_TRANSLATE_NOOP("ember::Tr", "Record inside the virtual machine.")},
    {ProblemKind::UnnamedImport, "no-symbols", Headline::Names, missingNames, unnamedImportCause,
     QT_TRANSLATE_NOOP("ember::Tr", "Write it again where the unstripped programs are, or open the perf.data itself. "
                                    "“pprof -proto PROGRAM FILE” adds names to a pprof profile.")},
    {ProblemKind::UnnamedKernelImport, "no-kernel-symbols", Headline::Names, missingNames,
     QT_TRANSLATE_NOOP(
         "ember::Tr",
         "%1 of the cost lacks names because the tool that wrote this file did not have the kernel’s symbols."),
     QT_TRANSLATE_NOOP("ember::Tr", "Write it again as root where it was recorded, or open the perf.data itself.")},
    {ProblemKind::IdenticalCode, "identical-code", Headline::Names, Thresholds{seriousShare, never},
     QT_TRANSLATE_NOOP("ember::Tr", "%1 of the cost is in code that has several names, as when identical functions are "
                                    "folded into one: %2. Tables list them as “a = b”."),
     QT_TRANSLATE_NOOP("ember::Tr", "To tell them apart, link with “--icf=none” and compile with “-fno-ipa-icf”.")},
});

static_assert(problemRows.size() == raw(ProblemKind::Count), "Each ProblemKind needs a row");
static_assert(std::ranges::adjacent_find(problemRows, std::greater_equal(), &ProblemRow::kind) == problemRows.end(),
              "The rows must be in the order of ProblemKind");

// Rounded down, so that only the whole is 100%.
QString wholePercent(Weight part, Weight whole) {
    return QLocale().toString(part == whole ? 100 : std::min(99, static_cast<int>(100 * shareOf(part, whole))));
}

}  // namespace

std::optional<Severity> severityOf(ProblemKind kind, std::uint64_t part, std::uint64_t whole) {
    const auto [listed, serious] = problemRows.at(raw(kind)).thresholds;
    if (!isAtLeast(listed, part, whole))
        return std::nullopt;
    return serious != never && isAtLeast(serious, part, whole) ? Severity::Warning : Severity::Note;
}

Diagnostic diagnose(const Recording& recording, const Health& health, const Problem& problem) {
    const ProblemRow& row = problemRows.at(raw(problem.kind));
    const ProblemFacts facts{recording, health, problem};
    QString cause = textOf(row.cause, facts);
    if (problem.offset)
        cause += ' ' + Tr::tr("First known offset in the file: %1.").arg("0x" + QString::number(*problem.offset, 16));
    return {row.code,  problem.isSerious ? Severity::Warning : Severity::Note, cause, {}, textOf(row.remedy, facts),
            row.action};
}

std::vector<Diagnostic> diagnose(const Recording& recording, const Health& health) {
    std::vector<Diagnostic> diagnostics;
    std::ranges::transform(health.problems, std::back_inserter(diagnostics),
                           [&](const Problem& problem) { return diagnose(recording, health, problem); });
    return diagnostics;
}

std::vector<HealthFigure> figuresOf(const Health& health) {
    std::vector<HealthFigure> figures;
    if (health.complete)
        figures.push_back({Tr::tr("Stacks complete"), *health.complete});
    if (health.named)
        figures.push_back({Tr::tr("Stacks fully named"), *health.named});
    return figures;
}

QString headlineOf(const Health& health) {
    switch (health.hasSeriousProblem() ? problemRows.at(raw(health.problems.front().kind)).headline
                                       : Headline::Stacks) {
    case Headline::DataMissing:
        return Tr::tr("Data is missing");
    case Headline::DataDoubtful:
        return Tr::tr("Data is doubtful");
    case Headline::NoSamples:
        return Tr::tr("No samples");
    case Headline::NoStacks:
        return Tr::tr("No stacks");
    case Headline::Names:
        return Tr::tr("Stacks %1% named").arg(wholePercent(health.named.value_or(0), health.total));
    case Headline::Stacks:
        break;
    }
    return health.complete ? Tr::tr("Stacks %1% complete").arg(wholePercent(*health.complete, health.total))
                           : Tr::tr("No problems found");
}

}  // namespace ember
