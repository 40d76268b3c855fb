#include "core/capture/plan/own_plan.h"

#include "core/capture/plan/access_events.h"
#include "core/capture/plan/clock_names.h"
#include "core/capture/plan/questions.h"
#include "core/capture/plan/ring_events.h"
#include "core/rings/cpu_list.h"
#include "core/table/mapped.h"

#include <QRegularExpression>

#include <bit>

namespace ember {
namespace {

// The registers that unwinding may need, by perf's numbers: on x86 all but the flags and the segments.
#ifdef __x86_64__
constexpr std::uint64_t unwindRegisters = 0xff01ff;
#elif defined(__i386__)
constexpr std::uint64_t unwindRegisters = 0x1ff;
#elif defined(__aarch64__)
constexpr std::uint64_t unwindRegisters = 0x1ffffffff;
#elif defined(__arm__)
constexpr std::uint64_t unwindRegisters = 0xffff;
#else
constexpr std::uint64_t unwindRegisters = 0;
#endif

constexpr int perfsStackCopy = 8192;

// perf's flags that our recorder heeds, or that ask for what it does anyway.
bool isUnderstood(const QString& perfArgument) {
    static const QStringList flags{"--timestamp",
                                   "--period",
                                   "--no-inherit",
                                   "--no-buildid-cache",
                                   "--no-buildid",
                                   "--quiet",
                                   "--verbose",
                                   "--all-user",
                                   "--all-kernel",
                                   "--sample-cpu",
                                   "--user-callchains",
                                   "--kernel-callchains",
                                   "--no-bpf-event",
                                   "--buildid-mmap",
                                   "--data",
                                   "--weight"};
    return flags.contains(perfArgument);
}

// A number of pages, or of bytes with a unit.
std::optional<std::size_t> bytesOfBuffer(const QString& size, std::uint64_t pageSize) {
    static const QRegularExpression form(R"(^([1-9]\d{0,8})([BKMG]?)$)");
    const QRegularExpressionMatch parts = form.match(size);
    if (!parts.hasMatch())
        return std::nullopt;
    const QString unit = parts.captured(2);
    return parts.captured(1).toULongLong() * (unit.isEmpty() ? pageSize : 1ULL << (10 * QString("BKMG").indexOf(unit)));
}

void askForStacks(perf_event_attr& attr, const RecordPlan& plan, const Sampling& sampling) {
    attr.sample_type |= plan.stacks == StackMethod::None ? 0 : PERF_SAMPLE_CALLCHAIN;
    if (plan.stacks == StackMethod::Dwarf) {
        attr.sample_type |= PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
        attr.sample_regs_user = unwindRegisters;
        attr.sample_stack_user =
            (sampling.stackLimit.value_or(plan.unwindsAtOnce ? largestStackCopy : perfsStackCopy) + 7) / 8 * 8;
        attr.exclude_callchain_user = !plan.unwindsAtOnce;  // only frame pointers lead across a switch of stacks
    } else if (plan.stacks == StackMethod::FramePointers) {
        attr.sample_max_stack = sampling.stacks == StackMethod::FramePointers ? sampling.stackLimit.value_or(0) : 0;
#ifdef __aarch64__  // a leaf's caller is only in the link register
        attr.sample_type |= PERF_SAMPLE_REGS_USER;
        attr.sample_regs_user = 1U << 30U;
#endif
    } else if (plan.stacks == StackMethod::BranchRecords) {
        attr.branch_sample_type = PERF_SAMPLE_BRANCH_USER | PERF_SAMPLE_BRANCH_CALL_STACK |
                                  PERF_SAMPLE_BRANCH_NO_FLAGS | PERF_SAMPLE_BRANCH_NO_CYCLES;
    }
    if (sampling.recordsBranches)
        attr.branch_sample_type = PERF_SAMPLE_BRANCH_ANY;
    attr.sample_type |= attr.branch_sample_type == 0 ? 0 : PERF_SAMPLE_BRANCH_STACK;
}

EventDefaults defaultsOf(const RecordPlan& plan, const RecordSettings& settings, const PerfAccess& access) {
    const auto has = [&](const char* flag) { return settings.perfArguments.contains(flag); };
    EventDefaults defaults{.frequency = plan.frequency > 0 ? plan.frequency : defaultFrequency,
                           .samplesTracepoints = plan.samplesTracepoints,
                           .period = settings.sampling.period};
    perf_event_attr& attr = defaults.attr;
    attr.exclude_kernel = attr.exclude_hv = has("--all-user") || access.scope == PerfAccess::Scope::UserCode;
    attr.exclude_user = has("--all-kernel");
    askForStacks(attr, plan, settings.sampling);
    attr.exclude_callchain_kernel = has("--user-callchains") || access.scope == PerfAccess::Scope::UserCode;
    attr.exclude_callchain_user = attr.exclude_callchain_user || has("--kernel-callchains");
    return defaults;
}

// Readers look here for `-D`, `-p`, the question and the program.
std::vector<std::string> commandLineFor(const RecordPlan& plan, const RecordSettings& settings) {
    const auto seconds = [](std::chrono::milliseconds time) { return QString::number(double(time.count()) / 1000); };
    const auto& [target, sampling, timing] = std::tie(settings.target, settings.sampling, settings.timing);
    QStringList words = QStringList{"emberscope-cli", "record"} + target.perfOptions() + settings.perfArguments;
    if (sampling.events.isEmpty() && sampling.question != Question::CpuTime)
        words << "--question" << questionWords.at(raw(sampling.question));
    if (plan.heapInterval && sampling.heapInterval)
        words << "--heap-interval" << QString::number(*plan.heapInterval);
    for (const QString& event : sampling.events)
        words << "-e" << event;
    if (sampling.period)
        words << "-c" << QString::number(*sampling.period);
    else if (plan.frequency > 0)
        words << "-F" << QString::number(plan.frequency);
    if (!plan.unwindsAtOnce)
        words << "--call-graph" << callGraphWord(plan, sampling);
    if (settings.beginsLate())
        words << "-D"
              << QString::number(
                     settings.control.startsPaused ? -1 : timing.delay.value_or(std::chrono::milliseconds()).count());
    if (timing.duration)
        words << "--duration" << seconds(*timing.duration);
    if (settings.sink.last)
        words << "--last" << seconds(*settings.sink.last);
    if (!plan.program.isEmpty())
        words << "--" << plan.program;
    return mapped(words, &QString::toStdString);
}

std::optional<std::vector<EventSpec>> parsed(const QStringList& events) {
    try {
        return parseEventWords(events);
    } catch (const SpecError&) {
        return std::nullopt;
    }
}

}  // namespace

QString whyPerfIsNeeded(const RecordSettings& settings) {
    const Sampling& sampling = settings.sampling;
    const auto onlyPerfTakes = [](const QString& word) { return Tr::tr("only perf supports “%1”").arg(word); };
    if (settings.target.host.isRemote())
        return Tr::tr("the target is on a remote host");
    if (const auto other = std::ranges::find_if_not(settings.perfArguments, isUnderstood);
        other != settings.perfArguments.end())
        return onlyPerfTakes(*other);
    if (!clockNamed(sampling.clock))
        return onlyPerfTakes("-k " + sampling.clock);
    if (!sampling.bufferSize.isEmpty() && !bytesOfBuffer(sampling.bufferSize, 1))
        return onlyPerfTakes("-m " + sampling.bufferSize);
    if (settings.target.cgroup.contains(','))
        return onlyPerfTakes("-G " + settings.target.cgroup);
    return settings.recorder == RecorderChoice::Perf ? Tr::tr("you selected it") : QString();
}

void planOwnRecorder(RecordPlan& plan, const QStringList& events, const RecordSettings& settings,
                     const PerfAccess& access) {
    plan.whyPerf = whyPerfIsNeeded(settings);
    if (plan.whyPerf.isEmpty() && access.perfMayDoMore && settings.recorder == RecorderChoice::Automatic &&
        !access.isRoot)
        plan.whyPerf = Tr::tr("the perf binary has capabilities that you do not have");
    if (!plan.whyPerf.isEmpty())
        return;

    const Target& target = settings.target;
    const bool followsChildren = !settings.perfArguments.contains("--no-inherit");
    const bool asksForWaits = settings.sampling.question == Question::Waiting && settings.sampling.events.isEmpty();
    const bool seesAllSwitches = !target.coversCpus() && target.cpus.isEmpty();
    RingRequest request{.target = {.processes = {target.processes.begin(), target.processes.end()},
                                   .threads = {target.threads.begin(), target.threads.end()},
                                   .cpus = parseCpuList(target.cpus.toStdString()),
                                   .cgroup = target.cgroup.toStdString()},
                        .followsChildren = followsChildren,
                        .recordsSwitches = plan.recordsSwitches,
                        .samplesSleepers = plan.recordsSwitches && asksForWaits && seesAllSwitches,
                        .startsPaused = settings.beginsLate(),
                        .adaptsStackCopies = plan.unwindsAtOnce,
                        .ticksOnCpus = access.canRecordWholeCpus && followsChildren &&
                                       (target.isLaunch() || settings.sampling.question == Question::Waiting),
                        .clock = clockNamed(settings.sampling.clock).value_or(CLOCK_MONOTONIC),
                        .ringSize = bytesOfBuffer(settings.sampling.bufferSize, access.pageSize),
                        .commandLine = commandLineFor(plan, settings),
                        .version = "emberscope " EMBER_VERSION};
    for (const QString& word : events) {
        const std::optional<std::vector<EventSpec>> specs = parsed({word});
        auto encoded = specs ? ringEventsOf(*specs, defaultsOf(plan, settings, access), access.pmus) : std::nullopt;
        if (!encoded) {
            plan.whyPerf = Tr::tr("the kernel does not provide a definition of the event “%1”").arg(word);
            return;
        }
        for (RingEvent& event : *encoded) {
            event.filter = word.startsWith("raw_syscalls:") ? plan.systemCallFilter.toStdString() : "";
            AccessFields::of(settings).addTo(event.attr);
            request.events.push_back(std::move(event));
        }
    }
    plan.ownRequest = std::move(request);
}

}  // namespace ember
