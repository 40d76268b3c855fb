#include "core/features/health/diagnosis.h"

#include "core/features/health/import_diagnosis.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

#include <QLocale>

namespace ember {
namespace {

using enum ProblemKind;

QString listOf(const Recording& recording, const std::vector<ModuleCost>& modules) {
    constexpr std::size_t maxListed = 3;
    QStringList names;
    for (const ModuleCost& cost : std::span(modules).first(std::min(modules.size(), maxListed)))
        names.append(moduleLabel(recording.modules()[cost.module]));
    if (modules.size() > maxListed)
        names.append(Tr::tr("%n other module(s)", nullptr, static_cast<int>(modules.size() - maxListed)));
    return names.isEmpty() ? Tr::tr("unknown code") : QLocale().createSeparatedList(names);
}

Diagnosis diagnoseLoss(const Recording& recording, ProblemKind kind) {
    const auto tally = [&](Anomaly anomaly) { return recording.anomalies().tally(anomaly); };
    if (kind == Unfinished) {
        return {
            "truncated",
            std::ranges::all_of(recording.modules(), &std::string::empty, &Module::buildId)
                ? Tr::tr("perf was killed, or is still recording. Every whole sample was read, but the list of build "
                         "ids is missing, so a rebuilt program could go unnoticed.")
                : Tr::tr("perf was killed, or is still recording. Every whole sample was read."),
            Tr::tr("Stop perf with Ctrl-C, and let it finish.")};
    }
    if (kind == CutShort) {
        return {"truncated",
                tally(Anomaly::CutShort) > 1
                    ? Tr::tr("The file is cut short by at least %1. Every whole sample was read.")
                          .arg(formatBytes(tally(Anomaly::CutShort)))
                    : Tr::tr("The file is cut short. Every whole sample was read."),
                Tr::tr("Copy it again, or check that the disk was not full.")};
    }
    if (kind == Damaged) {
        return {"damaged",
                Tr::tr("The file is damaged. Damaged places: %1; skipped: %2. The rest was read.")
                    .arg(formatCount(tally(Anomaly::DamagedRecords)), formatBytes(tally(Anomaly::DamagedBytes))),
                Tr::tr("Copy it again, or record again.")};
    }
    const std::uint64_t lost = tally(Anomaly::LostSamples);
    return {"lost-samples",
            Tr::tr("The kernel dropped %1, or %2 of all, because perf could not keep up.")
                .arg(formatSamples(lost), formatPercent(lost, samplesTaken(recording))),
            Tr::tr("Record with larger buffers (“-m 16M”) or at a lower frequency (“-F 199”).")};
}

Diagnosis diagnoseUnreadLines(const Recording& recording) {
    const std::uint64_t count = recording.anomalies().tally(Anomaly::UnreadLines);
    QStringList numbers;
    for (const std::uint64_t number : recording.measurements().unreadLines)
        numbers << QString::number(number);
    const int lines = int(std::min<std::uint64_t>(count, INT_MAX));
    if (numbers.isEmpty()) {  // merged from several files
        return {"unread-lines", Tr::tr("%Ln line(s) could not be read, and may have held samples.", nullptr, lines),
                Tr::tr("Open each of the files alone to see which.")};
    }
    if (lines > numbers.size())
        numbers << "…";
    return {
        "unread-lines",
        Tr::tr("%Ln line(s) could not be read, and may have held samples: %1.", nullptr, lines).arg(numbers.join(", ")),
        Tr::tr("Look at them. A tool’s warnings may have been written into the file.")};
}

Diagnosis diagnoseFile(const Recording& recording, ProblemKind kind) {
    const auto tally = [&](Anomaly anomaly) { return recording.anomalies().tally(anomaly); };
    switch (kind) {
    case UnreadLines:
        return diagnoseUnreadLines(recording);
    case Throttled:
        return {"throttled",
                Tr::tr("The kernel paused sampling because it took too much time, so busy stretches are undercounted. "
                       "Pauses: %1.")
                    .arg(formatCount(tally(Anomaly::Throttled))),
                Tr::tr("Record at a lower frequency (“-F 999”).")};
    case NewerPerf:
        return {"unsupported-data",
                Tr::tr("Parts written by a newer perf were skipped. Records: %1; header sections: %2.")
                    .arg(formatCount(tally(Anomaly::UnknownRecords)), formatCount(tally(Anomaly::UnknownFeatures))),
                Tr::tr("A newer Emberscope may read them.")};
    case HardwareTrace:
        return {
            "unsupported-data",
            Tr::tr("%1 of hardware trace was skipped.").arg(formatBytes(tally(Anomaly::HardwareTrace))),
            Tr::tr("Turn it into samples with “perf inject --itrace=i100usg --strip -i perf.data -o samples.data”.")};
    case UnknownWeights:
        return {"unsupported-data",
                Tr::tr("The samples were taken by frequency but lack their periods, so each weighs 1."),
                Tr::tr("Record without “--no-period”.")};
    case UntimedJitCode:
        return {"jit-clock",
                Tr::tr("Generated code took turns at the same addresses, and its clock is not the recording’s, so some "
                       "of its names may be wrong."),
                Tr::tr("Record with “-k mono”.")};
    case ReusedJitCode:
        return {
            "jit-reuse",
            Tr::tr("%1 of the samples have generated code at addresses that were used for several functions. A perf "
                   "map has no times, so they all got the last function’s name.")
                .arg(formatPercent(tally(Anomaly::ReusedJitCode), samplesTaken(recording))),
            Tr::tr("Have the runtime write a jitdump file (node --perf-prof), and record with “-k mono”.")};
    case NoSamples:
        return {"no-samples",
                Tr::tr("The event has no samples: the program ended too soon, only waited, or never caused it."),
                Tr::tr("Record a longer run, or at a higher frequency (“-F 9999”).")};
    default:
        return diagnoseLoss(recording, kind);
    }
}

Diagnosis diagnoseShortCopy(const QString& share, std::uint32_t copySize) {
    constexpr std::uint64_t largestCopy = 65528;
    const std::uint64_t larger = std::min(4 * std::uint64_t{copySize}, largestCopy);
    return {
        "broken-stacks", Tr::tr("%1 of the stacks were cut at %2 bytes.").arg(share, QString::number(copySize)),
        larger > copySize
            ? Tr::tr("Record with “--call-graph dwarf,%1”.").arg(larger)
            : Tr::tr("perf can copy no more: build with “-fno-omit-frame-pointer” and record with “--call-graph fp”.")};
}

Diagnosis diagnoseStacks(ProblemKind kind, const QString& share, const QString& modules) {
    switch (kind) {
    case NoStacks:
        return {"no-stacks", Tr::tr("The samples have no stacks, so no function has callers."),
                Tr::tr("Record with “--call-graph dwarf”.")};
    case StackUnreadable:
        return {"broken-stacks",
                Tr::tr("%1 of the stacks end at a page that was not in memory, which the kernel could not copy.")
                    .arg(share),
                Tr::tr("Build with “-fno-omit-frame-pointer” and record with “--call-graph fp”.")};
    case ChainTooDeep:
        return {"broken-stacks", Tr::tr("%1 of the stacks are deeper than the kernel follows.").arg(share),
                Tr::tr("Run “sudo sysctl kernel.perf_event_max_stack=1024”, and record again.")};
    case TooFewBranchRecords:
        return {"broken-stacks", Tr::tr("%1 of the stacks are deeper than the CPU's branch records reach.").arg(share),
                Tr::tr("Record with “--call-graph dwarf”.")};
    case SkippedCallers:
        return {"broken-stacks",
                Tr::tr("%1 of the stacks skip a caller, because the function that it called has no frame pointer. "
                       "“[caller unknown]” stands in its place.")
                    .arg(share),
                Tr::tr("Record with “--call-graph dwarf”.")};
    case NoFramePointers:
        return {"broken-stacks",
                Tr::tr("%1 of the stacks break off in code without frame pointers: %2.").arg(share, modules),
                Tr::tr("Record with “--call-graph dwarf”, or build that code with “-fno-omit-frame-pointer”.")};
    case NoFileToUnwind:
        return {"broken-stacks",
                Tr::tr("%1 of the stacks break off in code whose file is not here: %2.").arg(share, modules),
                Tr::tr("Point to the files that ran with “--sysroot” or “--symbol-path”.")};
    default:
        return {
            "broken-stacks",
            Tr::tr("%1 of the stacks break off in code without unwind tables: %2.").arg(share, modules),
            Tr::tr("Build that code with “-g -fasynchronous-unwind-tables”. Generated code must keep frame pointers.")};
    }
}

Diagnosis diagnoseNames(ProblemKind kind, const QString& share, const QString& modules) {
    switch (kind) {
    case BinaryMissing:
        return {
            "binary-missing",
            Tr::tr("%1 of the cost lacks names because these files are not here: %2.").arg(share, modules),
            Tr::tr("Point to them with “--sysroot” or “--symbol-path”, or run “perf archive” where it was recorded.")};
    case BinaryMismatched:
        return {
            "build-id-mismatch",
            Tr::tr(
                "%1 of the cost lacks names because these files were rebuilt or replaced, or ran in a container: %2.")
                .arg(share, modules),
            Tr::tr("Record again, or point to the old builds with “--symbol-path”.")};
    case BinaryUnverified:
        return {
            "binary-missing",
            Tr::tr("%1 of the cost lacks names because it was recorded on another machine, without build ids for: %2.")
                .arg(share, modules),
            Tr::tr("Point to that machine’s files with “--sysroot”, or use “--sysroot /” if this machine’s are the "
                   "same.")};
    case BinaryChanged:
        return {
            "binary-changed",
            Tr::tr("%1 of the cost may have wrong names because these files may not be the ones that ran, and their "
                   "mappings have no build ids: %2.")
                .arg(share, modules),
            Tr::tr("Record again, with “--buildid-mmap”.")};
    case NoSymbols:
        return {
            "no-symbols",
            Tr::tr("%1 of the cost lacks names because these files have no symbols for it: %2.").arg(share, modules),
            Tr::tr("Install their debug packages, fetch them with “--debuginfod”, or point to unstripped files with "
                   "“--symbol-path”.")};
    case KernelSymbolsMissing:
        return {
            "no-kernel-symbols",
            Tr::tr("%1 of the cost lacks names because the symbols of the kernel that ran are not here.").arg(share),
            Tr::tr("Copy /proc/kallsyms as root where it was recorded, and give it with “--kallsyms”.")};
    case KernelSymbolsHidden:
        return {"no-kernel-symbols",
                Tr::tr("%1 of the cost lacks names because the kernel’s addresses are hidden.").arg(share),
                Tr::tr("Run “sudo cat /proc/kallsyms > kallsyms”, and give that file with “--kallsyms”.")};
    case StaleJitMap:
        return {
            "jit-stale",
            Tr::tr("%1 of the cost lacks names because its perf map was written by another process with the same pid.")
                .arg(share),
            Tr::tr("Record again with the runtime’s perf map turned on, or point to the right one with "
                   "“--symbol-path”.")};
    case LateJitMap:
        return {
            "jit-stale",
            Tr::tr("%1 of the cost may have wrong names because its perf map was written after the process had ended.")
                .arg(share),
            Tr::tr("If it is the right one, put it beside the recording.")};
    case NoJitSymbols:
        return {
            "no-symbols", Tr::tr("%1 of the cost is in generated code that its runtime did not name.").arg(share),
            Tr::tr(
                "Run Node with “--perf-basic-prof --interpreted-frames-native-stack”, Python with “-X perf”, Java with "
                "“-XX:+UnlockDiagnosticVMOptions -XX:+DumpPerfMapAtExit”, or .NET with “DOTNET_PerfMapEnabled=1”.")};
    case IdenticalCode:
        return {"identical-code",
                Tr::tr("%1 of the cost is in code that has several names, as when identical functions are folded into "
                       "one: %2. Tables list them as “a = b”.")
                    .arg(share, modules),
                Tr::tr("To tell them apart, link with “--icf=none” and compile with “-fno-ipa-icf”.")};
    case GuestCode:
        return {"unsupported-data",
                Tr::tr("%1 of the cost is in a virtual machine, whose code cannot be named from outside.").arg(share),
                Tr::tr("Record inside the virtual machine.")};
    default:
        return {"unmapped-code",
                Tr::tr("%1 of the cost is at addresses for which perf recorded no mapping.").arg(share),
                Tr::tr("Record as root, with “-m 16M --proc-map-timeout 5000”.")};
    }
}

// Rounded down, so that only the whole is 100%.
QString wholePercent(Weight part, Weight whole) {
    return QLocale().toString(part == whole ? 100 : std::min(99, static_cast<int>(100 * shareOf(part, whole))));
}

}  // namespace

Diagnosis diagnose(const Recording& recording, const Health& health, const Problem& problem) {
    const QString share = formatPercent(problem.weight, health.total);
    if (auto ofImport = diagnoseImport(problem.kind, share,
                                       problem.modules.empty() ? QString() : listOf(recording, problem.modules)))
        return std::move(*ofImport);
    if (problem.kind < NoStacks)
        return diagnoseFile(recording, problem.kind);
    if (problem.kind == NoStacks && problem.weight < health.total) {
        return {"no-stacks", Tr::tr("%1 of the cost is from recordings without stacks, and has no callers.").arg(share),
                Tr::tr("Record with “--call-graph dwarf”.")};
    }
    if (problem.kind == StackCopyTooShort)
        return diagnoseShortCopy(share, recording.events()[health.event].stackCopySize);
    return (problem.kind < BinaryMissing ? diagnoseStacks : diagnoseNames)(problem.kind, share,
                                                                           listOf(recording, problem.modules));
}

bool isMendedByAFile(ProblemKind kind) {
    return kind >= NoFileToUnwind && kind <= NoJitSymbols;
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
    if (health.hasSeriousProblem()) {
        const ProblemKind worst = health.problems.front().kind;
        if (worst == NoSamples)
            return Tr::tr("No samples");
        if (worst == NoStacks)
            return Tr::tr("No stacks");
        if (worst <= LostSamples)
            return Tr::tr("Data is missing");
        if (worst < NoStacks)
            return Tr::tr("Data is doubtful");
        if (worst >= BinaryMissing)
            return Tr::tr("Stacks %1% named").arg(wholePercent(health.named.value_or(0), health.total));
    }
    return health.complete ? Tr::tr("Stacks %1% complete").arg(wholePercent(*health.complete, health.total))
                           : Tr::tr("No problems found");
}

}  // namespace ember
