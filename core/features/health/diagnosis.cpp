#include "core/features/health/diagnosis.h"

#include "core/features/health/runtime_advice.h"
#include "core/python/layout.h"
#include "core/query/error_text.h"
#include "core/runtimes/python.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

#include <QLocale>

#include <limits>

namespace ember {
namespace {

// The facts that a problem's texts use.
struct ProblemFacts {
    QString share;  // of the cost
    QString modules;
    Weight weight = 0;
    Weight total = 0;
    bool blamesGeneratedCode = false;
    QString runtimeAdvice;            // of the runtime that generated it
    bool blamesPackagedCode = false;  // which the user cannot build with other flags
    bool asksForUserCode = false;     // an option excluded the kernel, and not the lack of permission
    bool lacksBuildIds = false;
    bool hasGoCode = false;
    bool isOfHeaptrack = false;
    bool missedAllAllocations = false;
    Anomalies anomalies;
    std::uint64_t samplesTaken = 0;
    std::uint64_t stackCopySize = 0;
    std::span<const std::uint64_t> unreadLines;  // none in a recording that was merged from several files
};

QString listOf(const Recording& recording, const std::vector<ModuleCost>& modules) {
    constexpr std::size_t maxListed = 3;
    QStringList names;
    for (const ModuleCost& cost : std::span(modules).first(std::min(modules.size(), maxListed)))
        names.append(moduleLabel(recording.modules()[cost.module]));
    if (modules.size() > maxListed)
        names.append(Tr::tr("%n other module(s)", nullptr, static_cast<int>(modules.size() - maxListed)));
    return QLocale().createSeparatedList(names);
}

// The costliest of its modules, or else the recorded program.
std::string blamedPathOf(const Recording& recording, const Problem& problem) {
    if (!problem.modules.empty())
        return recording.modules()[problem.modules.front().module].path;
    const auto isOwnProgram = [](const Module& module) { return module.isProgram() && !isPackaged(module.path); };
    const auto& modules = recording.modules();
    const auto program = std::ranges::find_if(modules, &Module::isProgram);
    return program == modules.end() || std::ranges::any_of(modules, isOwnProgram) ? std::string() : program->path;
}

QString unreadLinesCause(const ProblemFacts& facts) {
    const int lines = int(std::min<std::uint64_t>(facts.anomalies.tally(Anomaly::UnreadLines), INT_MAX));
    QStringList numbers;
    for (const std::uint64_t number : facts.unreadLines)
        numbers << QString::number(number);
    if (numbers.isEmpty())
        return Tr::tr("%Ln line(s) could not be parsed and may have contained samples.", nullptr, lines);
    if (lines > numbers.size())
        numbers << "…";
    return Tr::tr("%Ln line(s) could not be parsed and may have contained samples. Line numbers: %1.", nullptr, lines)
        .arg(numbers.join(", "));
}

QString brokenImportRemedy(const ProblemFacts& facts) {
    if (facts.isOfHeaptrack)
        return Tr::tr("heaptrack keeps only the innermost frames. For whole stacks, record with “--question memory”.");
    return Tr::tr("Open the original perf.data to see the cause, or record with “--call-graph dwarf”. If the data "
                  "comes from another profiler, raise its stack depth limit.");
}

QString unnamedImportRemedy(const ProblemFacts& facts) {
    if (facts.isOfHeaptrack)
        return Tr::tr("Install their debug symbols, or build them with “-g”, and run heaptrack again.");
    return Tr::tr("Regenerate the file on a machine with the unstripped binaries, or open the original perf.data. "
                  "To symbolize a pprof profile, run “pprof -proto PROGRAM FILE”.");
}

QString kernelRemedy(const ProblemFacts& facts) {
    return facts.asksForUserCode
               ? Tr::tr("Record without “--all-user” and the modifier “u”.")
               : Tr::tr("To include kernel time, run: %1").arg("sudo sysctl kernel.perf_event_paranoid=1");
}

QString jitCallersRemedy(const ProblemFacts& facts) {
    return facts.runtimeAdvice.isEmpty()
               ? Tr::tr("JIT code must keep frame pointers. If it does, record with the default call stack method.")
               : facts.runtimeAdvice;
}

// Go needs both stack copies and frame pointers, which no option of perf gives.
QString unwindingRemedy(const ProblemFacts& facts) {
    return facts.hasGoCode ? Tr::tr("Record with Emberscope’s own recorder, on the program’s machine and without “-g” "
                                    "or “--call-graph”.")
                           : Tr::tr("Record with “--call-graph dwarf”.");
}

QString framePointerRemedy(const ProblemFacts& facts) {
    if (facts.blamesGeneratedCode)
        return jitCallersRemedy(facts);
    return facts.blamesPackagedCode || facts.hasGoCode
               ? unwindingRemedy(facts)
               : Tr::tr("Record with “--call-graph dwarf”, or build that code with “-fno-omit-frame-pointer”.");
}

QString unwindTableRemedy(const ProblemFacts& facts) {
    if (facts.blamesGeneratedCode)
        return jitCallersRemedy(facts);
    return facts.blamesPackagedCode ? Tr::tr("Install its debug package, which may have the tables.")
                                    : Tr::tr("Build that code with “-g -fasynchronous-unwind-tables”. If it "
                                             "keeps frame pointers, record with “-g”.");
}

// What the badge says when the worst problem is serious.
enum class Headline : std::uint8_t { DataMissing, DataDoubtful, NoSamples, NoStacks, NoPython, Stacks, Names };

// The shares of the cost at which a problem is listed, and at which it is serious. Some loss is normal: a few samples
// always land in a prologue, or in a library built without frame pointers.
struct Thresholds {
    double listed;
    double serious;
};

constexpr double never = std::numeric_limits<double>::max();
constexpr Thresholds alwaysSerious{0, 0};
constexpr Thresholds neverSerious{0, never};
constexpr Thresholds alwaysListed{0, seriousShare};
constexpr Thresholds brokenStacks{0.01, 0};  // only reported once they are serious in total
constexpr Thresholds missingNames{0.01, seriousShare};

struct ProblemRow {
    const char* code;
    Headline headline;
    Thresholds thresholds;
    QString cause;
    QString remedy;
    Diagnostic::Action action = Diagnostic::Action::None;
};

ProblemRow noSamplesRow(const ProblemFacts& facts) {
    if (facts.missedAllAllocations)
        return {"no-samples",
                Headline::NoSamples,
                alwaysSerious,
                explainMissedAllocations(),
                adviceOnMissedAllocations(),
                Diagnostic::Action::RecordAgain};
    return {"no-samples",
            Headline::NoSamples,
            alwaysSerious,
            Tr::tr("The event has no samples: the program exited too soon, was always waiting, or never triggered "
                   "the event."),
            Tr::tr("Record for longer or at a higher sample rate (“-F 9999”)."),
            Diagnostic::Action::RecordMoreOften};
}

// A kind without its row must not compile, whatever the build's warnings are.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wswitch"
// Only the texts depend on the facts.
ProblemRow rowOf(ProblemKind kind, const ProblemFacts& facts = {}) {
    using enum Diagnostic::Action;
    const QString& share = facts.share;
    const QString modules = facts.modules.isEmpty() ? Tr::tr("unknown code") : facts.modules;
    const auto tally = [&](Anomaly anomaly) { return facts.anomalies.tally(anomaly); };
    const auto count = [&](Anomaly anomaly) { return formatCount(tally(anomaly)); };
    const auto bytes = [&](Anomaly anomaly) { return formatBytes(tally(anomaly)); };
    const auto shareOfSamples = [&](Anomaly anomaly) { return formatPercent(tally(anomaly), facts.samplesTaken); };
    constexpr std::uint64_t largestCopy = 65528;
    const bool isLargestCopy = facts.stackCopySize >= largestCopy;
    const QString selfCostsAreRight =
        Tr::tr("The self costs are correct. Use the bottom-up view, which needs no outer callers.");
    const QString byFramePointers =
        facts.blamesPackagedCode || facts.hasGoCode
            ? selfCostsAreRight
            : Tr::tr("Build with “-fno-omit-frame-pointer” and record with “--call-graph fp”.");
    switch (kind) {
    case ProblemKind::Unfinished:
        return {"truncated", Headline::DataMissing, alwaysSerious,
                facts.lacksBuildIds
                    ? Tr::tr("The recorder was killed or is still running. All complete samples were read, but the "
                             "build ID list is missing, so a rebuilt program may go undetected.")
                    : Tr::tr("The recorder was killed or is still running. All complete samples were read."),
                Tr::tr("Stop the recorder with Ctrl-C and wait for it to finish.")};
    case ProblemKind::Truncated:
        return {"truncated", Headline::DataMissing, alwaysSerious,
                tally(Anomaly::Truncated) > 1
                    ? Tr::tr("The file is truncated by at least %1. All complete samples were read.")
                          .arg(bytes(Anomaly::Truncated))
                    : Tr::tr("The file is truncated. All complete samples were read."),
                Tr::tr("Copy the file again, or check whether the disk was full.")};
    case ProblemKind::Damaged:
        return {"damaged", Headline::DataMissing, alwaysSerious,
                Tr::tr("The file is corrupt (damaged regions: %1; skipped: %2). The rest was read.")
                    .arg(count(Anomaly::DamagedRecords), bytes(Anomaly::DamagedBytes)),
                Tr::tr("Copy the file again, or record again.")};
    case ProblemKind::UnreadLines:
        return {"unread-lines", Headline::DataMissing, alwaysSerious, unreadLinesCause(facts),
                facts.unreadLines.empty()
                    ? Tr::tr("Open each file separately to see the line numbers.")
                    : Tr::tr("Check these lines. A tool may have written its warnings into the file.")};
    case ProblemKind::LostSamples:
        return {"lost-samples",
                Headline::DataMissing,
                alwaysListed,
                Tr::tr("The kernel dropped %1 (%2 of the total) because the recorder could not keep up.")
                    .arg(formatSamples(tally(Anomaly::LostSamples)), shareOfSamples(Anomaly::LostSamples)),
                Tr::tr("Record with larger buffers (“-m 16M”) or a lower sample rate (“-F 199”)."),
                RecordLessOften};
    case ProblemKind::LostSideBand:
        return {"lost-mappings",
                Headline::DataMissing,
                alwaysListed,
                Tr::tr("The kernel dropped records of new processes and their mappings, so samples or symbols may be "
                       "missing. Lost records: %1.")
                    .arg(count(Anomaly::LostSideBand)),
                Tr::tr("Record with larger buffers (“-m 16M”)."),
                RecordLessOften};
    case ProblemKind::LostAllocations:
        return {
            "lost-allocations", Headline::DataMissing, alwaysSerious,
            Tr::tr("The recorder stalled, so the program went on without it. Some blocks are missing, and some that "
                   "were freed count as leaked. Lost calls: %1.")
                .arg(count(Anomaly::LostAllocations)),
            Tr::tr("Record again, and do not suspend the recorder.")};
    case ProblemKind::UnfollowedHeaps:
        return {"unfollowed-heap", Headline::DataMissing, alwaysSerious,
                Tr::tr("The heaps of some programs are missing, since they are static, 32-bit or setuid, have an "
                       "allocator built in, or were started without our environment. Programs: %1.")
                    .arg(count(Anomaly::UnfollowedHeaps)),
                Tr::tr("Launch such a program directly to see the reason.")};
    case ProblemKind::Throttled:
        return {"throttled",
                Headline::DataDoubtful,
                neverSerious,
                Tr::tr("The kernel throttled sampling because its overhead was too high, so busy periods are "
                       "undercounted. Times throttled: %1.")
                    .arg(count(Anomaly::Throttled)),
                Tr::tr("Record at a lower sample rate (“-F 999”)."),
                RecordLessOften};
    case ProblemKind::UnsampledTime:
        return {"unsampled-time",
                Headline::DataMissing,
                alwaysSerious,
                Tr::tr("The threads ran for %1, but the samples cover only %2. The sampling clock restarts for each "
                       "new process or thread, so short-lived ones are missed.")
                    .arg(formatDuration(facts.total + facts.weight), formatDuration(facts.total)),
                Tr::tr("Record system-wide (“-a”) or at a higher sample rate (“-F 9999”)."),
                RecordMoreOften};
    case ProblemKind::KernelLeftOut:
        return {"unsampled-time",
                Headline::DataMissing,
                alwaysSerious,
                Tr::tr("The threads ran for %1, but the samples cover only %2 because kernel time was excluded.")
                    .arg(formatDuration(facts.total + facts.weight), formatDuration(facts.total)),
                kernelRemedy(facts),
                facts.asksForUserCode ? RecordAgain : RunAsRoot};
    case ProblemKind::NewerPerf:
        return {"unsupported-data", Headline::DataDoubtful, neverSerious,
                Tr::tr("Unsupported data written by a newer perf was skipped. Records: %1; header sections: %2.")
                    .arg(count(Anomaly::UnknownRecords), count(Anomaly::UnknownFeatures)),
                Tr::tr("A newer version of Emberscope may support this data.")};
    case ProblemKind::HardwareTrace:
        return {"unsupported-data", Headline::DataDoubtful, neverSerious,
                Tr::tr("%1 of hardware trace data was skipped.").arg(bytes(Anomaly::HardwareTrace)),
                Tr::tr("Convert the trace to samples with “perf inject --itrace=i100usg --strip -i perf.data -o "
                       "samples.data”.")};
    case ProblemKind::UnknownWeights:
        return {"unsupported-data",
                Headline::DataDoubtful,
                alwaysSerious,
                Tr::tr("The samples were taken in frequency mode but have no periods, so each has a weight of 1."),
                Tr::tr("Record without “--no-period”."),
                RecordAgain};
    case ProblemKind::UntimedJitCode:
        return {"jit-clock",
                Headline::DataDoubtful,
                alwaysSerious,
                Tr::tr("JIT code reused the same addresses, and its timestamps use a different clock than the "
                       "recording, so some function names may be wrong."),
                Tr::tr("Record with “-k mono”."),
                RecordAgain};
    case ProblemKind::ReusedJitCode:
        return {"jit-reuse", Headline::DataDoubtful, alwaysListed,
                Tr::tr("%1 of the samples contain JIT code at addresses that were reused for several functions. A perf "
                       "map has no timestamps, so they are all attributed to the last function.")
                    .arg(shareOfSamples(Anomaly::ReusedJitCode)),
                Tr::tr("Configure the runtime to write a jitdump file, and record with “-k mono”.")};
    case ProblemKind::NegativeValues:
        return {"negative-values", Headline::DataDoubtful, neverSerious,
                Tr::tr("This is a differential profile with negative values. Increases and decreases are split into "
                       "two events, and only one of them is shown."),
                Tr::tr("To see the net change, compare the two original profiles.")};
    case ProblemKind::NoSamples:
        return noSamplesRow(facts);
    case ProblemKind::NoStacks:
        return {
            "no-stacks",
            Headline::NoStacks,
            alwaysSerious,
            facts.weight < facts.total
                ? Tr::tr("%1 of the cost comes from recordings without call stacks, so it has no callers.").arg(share)
                : Tr::tr("The samples have no call stacks, so callers cannot be shown."),
            unwindingRemedy(facts),
            RecordWithUnwinding};
    case ProblemKind::BrokenImport:
        return {"broken-stacks", Headline::Stacks, brokenStacks,
                Tr::tr("%1 of the stacks were already incomplete in the imported file.").arg(share),
                brokenImportRemedy(facts)};
    case ProblemKind::StackCopyTooShort:
        return {"broken-stacks",
                Headline::Stacks,
                brokenStacks,
                Tr::tr("%1 of the stacks were truncated at the stack copy size of %2 bytes.")
                    .arg(share, QString::number(facts.stackCopySize)),
                isLargestCopy
                    ? byFramePointers
                    : Tr::tr("Record with Emberscope’s default unwinding method, or with “--call-graph dwarf,%1”.")
                          .arg(std::min(4 * facts.stackCopySize, largestCopy)),
                isLargestCopy ? None : RecordWithUnwinding};
    case ProblemKind::StackUnreadable:
        return {
            "broken-stacks", Headline::Stacks, brokenStacks,
            Tr::tr(
                "%1 of the stacks end at a page that the kernel could not copy because it was not resident in memory.")
                .arg(share),
            byFramePointers};
    case ProblemKind::ChainTooDeep:
        return {"broken-stacks",
                Headline::Stacks,
                brokenStacks,
                Tr::tr("%1 of the stacks exceed the kernel’s stack depth limit.").arg(share),
                Tr::tr("Run “sudo sysctl kernel.perf_event_max_stack=1024” and record again."),
                RecordWithUnwinding};
    case ProblemKind::TooFewBranchRecords:
        return {"broken-stacks",
                Headline::Stacks,
                brokenStacks,
                Tr::tr("%1 of the stacks exceed the depth of the CPU’s branch records (LBR).").arg(share),
                unwindingRemedy(facts),
                RecordWithUnwinding};
    case ProblemKind::SkippedCallers:
        return {"broken-stacks",
                Headline::Stacks,
                brokenStacks,
                Tr::tr("%1 of the stacks are missing a caller because its callee has no frame pointer. The missing "
                       "frame is shown as “[caller unknown]”.")
                    .arg(share),
                unwindingRemedy(facts),
                RecordWithUnwinding};
    case ProblemKind::ReadWhileBlocked:
        return {"broken-stacks",
                Headline::Stacks,
                brokenStacks,
                Tr::tr("%1 of the stacks are missing their outer callers. They were captured while the threads were "
                       "blocked, and the kernel exposes only a few registers of a blocked thread.")
                    .arg(share),
                Tr::tr("Start recording before the wait begins, with permission to trace the kernel."),
                RecordWaits};
    case ProblemKind::SwitchedStacks:
        return {"broken-stacks",
                Headline::Stacks,
                brokenStacks,
                Tr::tr("%1 of the stacks are missing callers because Go switched stacks, as it does for "
                       "garbage collection and for C code, and only one stack was copied.")
                    .arg(share),
                unwindingRemedy({.hasGoCode = true}),
                RecordWithUnwinding};
    case ProblemKind::GoFramelessSwitches:
        return {"broken-stacks", Headline::Stacks, brokenStacks,
                Tr::tr("%1 of the stacks are missing a caller because Go before 1.21 switches stacks without a frame. "
                       "The missing frame is shown as “[caller unknown]”.")
                    .arg(share),
                Tr::tr("Build the program with Go 1.21 or later.")};
    case ProblemKind::GoForeignFrames:
        return {"broken-stacks", Headline::Stacks, brokenStacks,
                Tr::tr("%1 of the stacks are missing callers where they cross between Go and C code that has no frame "
                       "pointers.")
                    .arg(share),
                Tr::tr("Build with “CGO_CFLAGS='-O2 -g -fno-omit-frame-pointer'”, and the C libraries with "
                       "“-fno-omit-frame-pointer”.")};
    case ProblemKind::GoUntracedSwitches:
        return {"broken-stacks", Headline::Stacks, brokenStacks,
                Tr::tr("%1 of the stacks are missing callers because Go’s runtime left the goroutine’s stack and "
                       "kept no frame pointer to it, as it does to grow that stack.")
                    .arg(share),
                selfCostsAreRight};
    case ProblemKind::VirtualThreads:
        return {"broken-stacks", Headline::Stacks, brokenStacks,
                Tr::tr("%1 of the stacks are missing callers because they are of virtual threads that had been parked. "
                       "Java keeps their outer frames on the heap.")
                    .arg(share),
                Tr::tr("Self costs are not affected. For whole stacks, run the work on platform threads.")};
    case ProblemKind::NoFramePointers:
        return {"broken-stacks",
                Headline::Stacks,
                brokenStacks,
                Tr::tr("%1 of the stacks are incomplete because unwinding stopped in code without frame pointers: %2.")
                    .arg(share, modules),
                framePointerRemedy(facts),
                facts.blamesGeneratedCode ? None : RecordWithUnwinding};
    case ProblemKind::NoUnwindTables:
        return {"broken-stacks", Headline::Stacks, brokenStacks,
                Tr::tr("%1 of the stacks are incomplete because unwinding stopped in code without unwind tables: %2.")
                    .arg(share, modules),
                unwindTableRemedy(facts)};
    case ProblemKind::NoFileToUnwind:
        return {
            "broken-stacks",
            Headline::Stacks,
            brokenStacks,
            Tr::tr("%1 of the stacks are incomplete because unwinding stopped in code whose binary was not found: %2.")
                .arg(share, modules),
            Tr::tr("Use “--sysroot” or “--symbol-path” to locate the binaries that were recorded."),
            FindSymbols};
    case ProblemKind::UnreadPython:
        return {"python-unread", Headline::Stacks, missingNames,
                Tr::tr("%1 of the stacks lack their Python frames, since the thread had moved on before they could be "
                       "read. Their cost is under “%2”.")
                    .arg(share, QString::fromUtf8(unreadPythonFrames)),
                Tr::tr("Record as root or on Linux 6.12 or later, and with fewer than 10,000 samples a second.")};
    case ProblemKind::UnknownPython:
        return {"python-version", Headline::NoPython, missingNames,
                Tr::tr("%1 of the stacks have only native frames, since this version or build of Python is not "
                       "supported: %2.")
                    .arg(share, modules),
                Tr::tr("Run the program with a 64-bit CPython from 3.%1 to 3.%2.")
                    .arg(PythonLayout::oldestMinor)
                    .arg(PythonLayout::newestMinor)};
    case ProblemKind::ForbiddenPython:
        return {"python-forbidden", Headline::NoPython, missingNames,
                Tr::tr("%1 of the stacks have no Python frames, since the recorder was not allowed to read the "
                       "process’s memory.")
                    .arg(share),
                Tr::tr("Let Emberscope launch the program, or run Emberscope itself as root.")};
    case ProblemKind::NoPythonFrames:
        return {
            "python-frames", Headline::NoPython, missingNames,
            Tr::tr("%1 of the stacks show Python’s interpreter, but not the Python functions that it ran.").arg(share),
            Tr::tr("Record on this machine with Emberscope’s own recorder and the default call stack method, and "
                   "without “--no-runtimes”.")};
    case ProblemKind::BinaryMissing:
        return {"binary-missing",
                Headline::Names,
                alwaysListed,
                Tr::tr("%1 of the cost is in unresolved functions because these files were not found: %2.")
                    .arg(share, modules),
                Tr::tr("Use “--sysroot” or “--symbol-path” to locate the files, or run “perf archive” on the recording "
                       "machine."),
                FindSymbols};
    case ProblemKind::BinaryMismatched:
        return {"build-id-mismatch",
                Headline::Names,
                alwaysListed,
                Tr::tr("%1 of the cost is in unresolved functions because these files were rebuilt or replaced, or ran "
                       "in a container: %2.")
                    .arg(share, modules),
                Tr::tr("Record again, or use “--symbol-path” to locate the original builds."),
                FindSymbols};
    case ProblemKind::BinaryUnverified:
        return {
            "binary-missing",
            Headline::Names,
            alwaysListed,
            Tr::tr("%1 of the cost is in unresolved functions because the recording is from another machine and has no "
                   "build IDs for: %2.")
                .arg(share, modules),
            Tr::tr(
                "Use “--sysroot” to locate that machine’s files, or “--sysroot /” if the local files are identical."),
            FindSymbols};
    case ProblemKind::BinaryChanged:
        return {"binary-changed",
                Headline::Names,
                alwaysListed,
                Tr::tr("%1 of the stacks may have wrong function names because these files may differ from the ones "
                       "that ran, and their mappings have no build IDs: %2.")
                    .arg(share, modules),
                Tr::tr("Record again with “--buildid-mmap”."),
                FindSymbols};
    case ProblemKind::NoSymbols:
        return {"no-symbols",
                Headline::Names,
                missingNames,
                Tr::tr("%1 of the cost is in unresolved functions because symbols are missing from these files: %2.")
                    .arg(share, modules),
                Tr::tr("Install the debug packages, download the symbols with “--debuginfod”, or use “--symbol-path” "
                       "to locate unstripped files."),
                FindSymbols};
    case ProblemKind::KernelSymbolsMissing:
        return {
            "no-kernel-symbols",
            Headline::Names,
            missingNames,
            Tr::tr(
                "%1 of the cost is in unresolved functions because the symbols for the recorded kernel were not found.")
                .arg(share),
            Tr::tr("Copy /proc/kallsyms as root on the recording machine, and pass the copy with “--kallsyms”."),
            FindSymbols};
    case ProblemKind::KernelSymbolsHidden:
        return {"no-kernel-symbols",
                Headline::Names,
                missingNames,
                Tr::tr("%1 of the cost is in unresolved functions because kernel addresses are hidden.").arg(share),
                Tr::tr("Run “sudo cat /proc/kallsyms > kallsyms” and pass that file with “--kallsyms”."),
                FindSymbols};
    case ProblemKind::StaleJitMap:
        return {"jit-stale",
                Headline::Names,
                missingNames,
                Tr::tr("%1 of the cost is in unresolved functions because the perf map was written by another process "
                       "with the same PID.")
                    .arg(share),
                Tr::tr("Record again with the runtime’s perf map enabled, or use “--symbol-path” to locate the correct "
                       "perf map."),
                FindSymbols};
    case ProblemKind::LateJitMap:
        return {"jit-stale",
                Headline::Names,
                missingNames,
                Tr::tr("%1 of the stacks may have wrong function names because the perf map was written after the "
                       "process exited.")
                    .arg(share),
                Tr::tr("If the perf map is correct, put it in the same directory as the recording."),
                FindSymbols};
    case ProblemKind::NoJitSymbols:
        return {"no-symbols",
                Headline::Names,
                missingNames,
                Tr::tr("%1 of the stacks contain JIT code for which the runtime provided no symbols.").arg(share),
                facts.runtimeAdvice.isEmpty() ? Tr::tr("Configure the runtime to write a perf map or a jitdump file.")
                                              : facts.runtimeAdvice,
                FindSymbols};
    case ProblemKind::UnmappedCode:
        return {"unmapped-code",
                Headline::Names,
                missingNames,
                Tr::tr("%1 of the cost is at addresses with no recorded memory mapping.").arg(share),
                Tr::tr("Record as root with “-m 16M --proc-map-timeout 5000”."),
                RecordAgain};
    case ProblemKind::GuestCode:
        return {"unsupported-data", Headline::Names, missingNames,
                Tr::tr("%1 of the cost is in a virtual machine, whose symbols cannot be resolved from the host.")
                    .arg(share),
                Tr::tr("Record inside the virtual machine.")};
    case ProblemKind::UnnamedImport:
        return {"no-symbols", Headline::Names, missingNames,
                facts.modules.isEmpty()
                    ? Tr::tr("%1 of the cost is in unresolved functions because the tool that wrote "
                             "this file did not find their symbols.")
                          .arg(share)
                    : Tr::tr("%1 of the cost is in unresolved functions because the tool that wrote "
                             "this file did not find symbols for: %2.")
                          .arg(share, modules),
                unnamedImportRemedy(facts)};
    case ProblemKind::UnnamedKernelImport:
        return {"no-kernel-symbols", Headline::Names, missingNames,
                Tr::tr("%1 of the cost is in unresolved functions because the tool that wrote this file had no kernel "
                       "symbols.")
                    .arg(share),
                Tr::tr("Regenerate the file as root on the recording machine, or open the original perf.data.")};
    case ProblemKind::IdenticalCode:
        return {"identical-code",
                Headline::Names,
                {seriousShare, never},
                Tr::tr("%1 of the cost is in code shared by several symbols, for example after identical code folding: "
                       "%2. Tables show these functions as “a = b”.")
                    .arg(share, modules),
                Tr::tr("To keep the functions separate, link with “--icf=none” and compile with “-fno-ipa-icf”.")};
    case ProblemKind::Count:
        break;
    }
    Q_UNREACHABLE();
}
#pragma GCC diagnostic pop

// Rounded down, so that only the whole is 100%.
QString wholePercent(Weight part, Weight whole) {
    return QLocale().toString(part == whole ? 100 : std::min(99, static_cast<int>(100 * shareOf(part, whole))));
}

}  // namespace

std::optional<Severity> severityOf(ProblemKind kind, std::uint64_t part, std::uint64_t whole) {
    const auto [listed, serious] = rowOf(kind).thresholds;
    if (!isAtLeast(listed, part, whole))
        return std::nullopt;
    return serious != never && isAtLeast(serious, part, whole) ? Severity::Warning : Severity::Note;
}

Diagnostic diagnose(const Recording& recording, const Health& health, const Problem& problem) {
    const bool blamesGeneratedCode =
        !problem.modules.empty() && recording.modules()[problem.modules.front().module].isGenerated();
    const RuntimeGap gap = problem.kind == ProblemKind::NoJitSymbols ? RuntimeGap::Names : RuntimeGap::Callers;
    ProblemRow row =
        rowOf(problem.kind,
              {.share = formatPercent(problem.weight, health.total),
               .modules = listOf(recording, problem.modules),
               .weight = problem.weight,
               .total = health.total,
               .blamesGeneratedCode = blamesGeneratedCode,
               .runtimeAdvice = blamesGeneratedCode ? adviceOfRuntimes(recording, problem.modules, gap) : "",
               .blamesPackagedCode = isPackaged(blamedPathOf(recording, problem)),
               .asksForUserCode = std::ranges::any_of(recording.origin().options(),
                                                      [](const std::string& word) {
                                                          return word == "--all-user" || word.ends_with(":u") ||
                                                                 word.ends_with("/u");
                                                      }),
               .lacksBuildIds = std::ranges::all_of(recording.modules(), &std::string::empty, &Module::buildId),
               .hasGoCode = std::ranges::count(recording.functions(), SourceLanguage::Go, &Function::language) > 0,
               .isOfHeaptrack = recording.origin().perfVersion.starts_with("heaptrack"),
               .missedAllAllocations = missedAllAllocations(recording.events()[health.event]),
               .anomalies = recording.anomalies(),
               .samplesTaken = samplesTaken(recording),
               .stackCopySize = recording.events()[health.event].stackCopySize,
               .unreadLines = recording.measurements().unreadLines});
    if (problem.offset)
        row.cause += ' ' + Tr::tr("First seen at file offset 0x%1.").arg(*problem.offset, 0, 16);
    return {row.code, problem.isSerious ? Severity::Warning : Severity::Note, row.cause, {}, row.remedy, row.action};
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
        figures.push_back({Tr::tr("Complete stacks"), *health.complete});
    if (health.joined > 0)
        figures.push_back({Tr::tr("Stacks joined beyond the stack copy"), health.joined});
    if (health.named)
        figures.push_back({Tr::tr("Symbolized"), *health.named});
    return figures;
}

QString headlineOf(const Health& health) {
    switch (health.hasSeriousProblem() ? rowOf(health.problems.front().kind).headline : Headline::Stacks) {
    case Headline::DataMissing:
        return Tr::tr("Missing data");
    case Headline::DataDoubtful:
        return Tr::tr("Unreliable data");
    case Headline::NoSamples:
        return Tr::tr("No samples");
    case Headline::NoStacks:
        return Tr::tr("No stacks");
    case Headline::NoPython:
        return Tr::tr("No Python frames");
    case Headline::Names:
        return Tr::tr("%1% symbolized").arg(wholePercent(health.named.value_or(0), health.total));
    case Headline::Stacks:
        break;
    }
    return health.complete ? Tr::tr("Stacks %1% complete").arg(wholePercent(*health.complete, health.total))
                           : Tr::tr("No problems found");
}

}  // namespace ember
