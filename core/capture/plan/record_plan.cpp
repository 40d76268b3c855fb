#include "core/capture/plan/record_plan.h"

#include "core/capture/host/shell_words.h"
#include "core/capture/plan/access_events.h"
#include "core/capture/plan/heap_plan.h"
#include "core/capture/plan/own_plan.h"
#include "core/capture/plan/questions.h"
#include "core/capture/plan/ring_events.h"
#include "core/features/events/event_spec.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <bit>

namespace ember {
namespace {

constexpr int liveFrequency = 499;
constexpr int frequencyBesideHeap = 249;  // at the usual rate, CPU samples would cost more than the allocations do

// perf accepts syntax that our parser does not, and reports its own errors.
std::vector<EventSpec> specsOf(const QString& event) {
    try {
        return parseEventSpecs(event);
    } catch (const SpecError&) {
        return {};
    }
}

bool namesTracepoint(const EventSpec& spec) {
    return spec.event.section('/', 0, 0).contains(':') && !spec.event.startsWith("mem:");
}

class Planner {
public:
    Planner(const RecordSettings& settings, const PerfAccess& access, const TargetInfo& info)
        : m_settings(settings), m_access(access), m_info(info) {}

    RecordPlan plan() && {
        chooseEvents();
        const QStringList namedEvents = m_plan.events;
        chooseStacks();
        chooseRoute();
        chooseRate();
        addEvents();
        addTarget();
        addStacks();
        addFile();
        m_plan.options << m_settings.perfArguments;
        m_plan.runtimes = RuntimePlan::of(
            m_settings, m_info, m_plan.passesUnwinder && !m_settings.sink.isLive() && cachesBuilds(m_settings),
            m_plan.stacks == StackMethod::FramePointers);
        addProgram();
        if (recordsAllocations(m_sampling))
            m_plan.heapInterval = m_sampling.heapInterval.value_or(defaultHeapInterval);
        if (m_access.isOfOwnRecorder)
            planOwnRecorder(m_plan, namedEvents, m_settings, m_access);
        m_plan.isControlled |= m_plan.ownRequest.has_value();
        return std::move(m_plan);
    }

private:
    bool has(const char* option) const { return !m_access.unsupportedOptions.contains(option); }
    void addIfKnown(const char* option) {
        if (has(option))
            m_plan.options << option;
    }

    // perf would fall back to a clock by itself, but then the event has no name to pause it by.
    void replaceCycles() {
        static const QRegularExpression cycles(R"((?<=^|[{,])(cpu-)?cycles(?=$|[:/,}]))");
        if (m_plan.events.filter(cycles).isEmpty())
            return;
        m_plan.events.replaceInStrings(cycles, "cpu-clock");
        m_plan.notes << Tr::tr("This machine has no hardware counters, so CPU time is recorded instead of cycles.");
    }

    // A 64-bit kernel shows the calls of a 32-bit program only to `raw_syscalls`.
    bool needsRawFutexCalls() const {
        return m_info.is32Bit && m_sampling.question == Question::Waiting && m_sampling.events.isEmpty() &&
               m_access.canRecordTracepoints() && !m_access.tracepoints.contains("syscalls:sys_enter_futex_time32") &&
               (m_access.tracepoints.isEmpty() || m_access.tracepoints.contains("raw_syscalls:sys_enter"));
    }

    void chooseEvents() {
        m_plan.events = m_sampling.events.isEmpty() ? eventsFor(m_sampling.question, m_access) : m_sampling.events;
        if (needsRawFutexCalls()) {
            m_plan.events << eventsFor(Question::SystemCalls, m_access);
            m_plan.systemCallFilter = "id == 240 || id == 422 || id == 1073742026";  // i386 and Arm have two; x32
        }
        if (!m_access.hasHardwareCounters)
            replaceCycles();
        // Unlike cycles, cpu-clock ticks on an idle CPU, which would put the idle loop at the top of every table.
        if (m_settings.sink.isLive() && m_target.coversCpus() && m_sampling.events.isEmpty())
            m_plan.events.replaceInStrings(QRegularExpression("^cpu-clock$"), "cpu-clock:I");
    }

    // These make perf write more than one stream of records.
    bool needsPerfsOwnFile() const {
        static const QRegularExpression option(
            "^--(threads|kcore|switch-output|overwrite|snapshot|aux-sample|timestamp-filename)");
        return !m_settings.perfArguments.filter(option).isEmpty() ||
               std::ranges::any_of(m_plan.events, isHardwareTrace);
    }

    // perf passes on each stack copy whole, so for the whole system they are affordable only if we can set the rate.
    // The kernel follows frame pointers only 127 deep and through code that keeps them, which is the price for that.
    bool takesFramePointers() const {
        if (!m_access.canUnwindStackCopies() || m_access.architecture.endsWith("_be") || needsPerfsOwnFile())
            return true;
        const bool isTooMuch =
            m_target.coversCpus() && (m_settings.sink.isLive() || m_sampling.period || m_sampling.frequency ||
                                      std::ranges::any_of(m_plan.events, isTracepoint));
        return !m_access.isOfOwnRecorder && (isTooMuch || m_info.suitsFramePointers);
    }

    void chooseStacks() {
        m_plan.stacks = m_sampling.stacks;
        if (m_plan.stacks == StackMethod::Automatic) {
            m_plan.unwindsAtOnce = !takesFramePointers();
            m_plan.stacks = m_plan.unwindsAtOnce ? StackMethod::Dwarf : StackMethod::FramePointers;
        }
    }

    // A duration must count from when perf is ready, which only its first acknowledgement shows.
    void chooseRoute() {
        const bool isRemote = m_target.host.isRemote();
        const bool mustStream = m_settings.sink.isLive() || m_settings.sink.last || m_settings.isElevated || isRemote;
        m_plan.isStreamed = mustStream || m_plan.unwindsAtOnce || m_access.isOfOwnRecorder;
        m_plan.passesUnwinder = m_plan.unwindsAtOnce || (m_plan.isStreamed && !isRemote && !needsPerfsOwnFile());
        m_plan.isControlled = has("--control") && (m_settings.hasPauses() || m_settings.timing.duration || mustStream ||
                                                   (m_plan.isStreamed && !m_access.isOfOwnRecorder));
    }

    int suitableFrequency() const {
        const int stackCopiesPerSecond = m_access.isOfOwnRecorder ? 32'000 : 4000;
        if (recordsAllocations(m_sampling))
            return frequencyBesideHeap;
        const int usual = m_settings.sink.isLive() ? liveFrequency : defaultFrequency;
        constexpr int minFrequency = 19;
        if (m_target.coversCpus() && m_plan.unwindsAtOnce)
            return std::clamp((stackCopiesPerSecond / std::max(m_access.cpuCount, 1)) - 1, minFrequency, usual);
        return usual;
    }

    void chooseFrequency() {
        constexpr int limitAtBoot = 100'000;
        const int wanted = m_sampling.frequency.value_or(suitableFrequency());
        m_plan.frequency = std::min(wanted, m_access.maxFrequency > 0 ? m_access.maxFrequency : limitAtBoot);
        if (m_plan.frequency < wanted && wanted != highestFrequency)
            m_plan.notes
                << Tr::tr(
                       "The sample rate is lowered to the kernel’s limit of %1 Hz (kernel.perf_event_max_sample_rate).")
                       .arg(m_plan.frequency);
    }

    // With -F, perf would also sample tracepoints instead of recording each hit, so then each event gets its own rate.
    void chooseRate() {
        const bool hasTracepoints = std::ranges::any_of(m_plan.events, isTracepoint);
        const bool hasOnlyTracepoints = std::ranges::all_of(m_plan.events, [](const QString& event) {
            return isTracepoint(event) && std::ranges::all_of(specsOf(event), namesTracepoint);
        });
        if (m_sampling.period)
            m_plan.options << "-c" << QString::number(*m_sampling.period);
        if (m_sampling.period || (hasOnlyTracepoints && !m_sampling.frequency))
            return;
        chooseFrequency();
        m_plan.samplesTracepoints = hasOnlyTracepoints;
        if (!hasTracepoints || hasOnlyTracepoints) {
            m_plan.options << "-F" << QString::number(m_plan.frequency);
            return;
        }
        for (QString& event : m_plan.events) {
            std::vector<EventSpec> specs = specsOf(event);
            for (EventSpec& spec : specs)
                spec.event += spec.event.contains(':') || spec.event.contains('/')
                                  ? ""
                                  : QString("/freq=%1/").arg(m_plan.frequency);
            event = specs.empty() ? event : formatEventSpecs(specs).join(',');
        }
    }

    // The first event also records the mappings, so it must stay enabled in a pause. perf adds such a dummy event
    // by itself for -D and for whole CPUs.
    void addEvents() {
        if (m_plan.isControlled && m_settings.beginsLate())
            m_plan.options << "-D" << "-1";
        else if (m_settings.timing.delay)
            m_plan.options << "-D" << QString::number(m_settings.timing.delay->count());
        else if (m_plan.isControlled && m_settings.hasPauses() && !m_target.coversCpus())
            m_plan.options << "-e" << "dummy";
        for (const QString& event : m_plan.events) {
            m_plan.options << "-e" << event;
            if (event.startsWith("raw_syscalls:") && !m_plan.systemCallFilter.isEmpty())
                m_plan.options << "--filter" << m_plan.systemCallFilter;
            for (const EventSpec& spec : specsOf(event))
                addNames(spec, event);
        }
        m_plan.pausedEvents.removeDuplicates();
        for (const QString& option : AccessFields::of(m_settings).perfOptions()) {
            if (!m_settings.perfArguments.contains(option))
                m_plan.options << option;
        }
    }

    // perf names an event as it was typed, without its group's modifiers; but it shortens a breakpoint, expands a
    // pattern, and makes one event for each core type.
    void addNames(const EventSpec& spec, const QString& word) {
        static const QRegularExpression ownModifiers(R"(^:?\w*)");
        static const QRegularExpression givenName(R"([/,]name=([^,/]+))");
        const QString modifiers = ownModifiers.match(word.mid(spec.start + spec.event.size())).captured();
        m_plan.pausedEvents << spec.event + modifiers;
        if (const QString name = givenName.match(spec.event).captured(1); !name.isEmpty())
            m_plan.pausedEvents << name;
        if (spec.event.startsWith("mem:"))
            m_plan.pausedEvents << spec.event.section('/', 0, 0);
        else if (spec.event.contains(':'))
            m_plan.pausedEvents << m_access.tracepoints.filter(
                QRegularExpression::fromWildcard(spec.event, Qt::CaseSensitive));
        for (const QString& pmu : m_access.corePmus.size() > 1 ? m_access.corePmus : QStringList())
            m_plan.pausedEvents << pmu + '/' + spec.event + modifiers + '/'
                                << pmu + '/' + spec.event + '/' + spec.modifiers;
    }

    void addTarget() {
        m_plan.options << m_target.perfOptions();
        if (m_access.scope == PerfAccess::Scope::UserCode) {
            addIfKnown("--all-user");
            addIfKnown("--user-callchains");
        }
        const bool isUseful =
            m_sampling.question == Question::Waiting || (!m_target.coversCpus() && !m_settings.sink.isLive());
        m_plan.recordsSwitches = m_sampling.recordsSwitches.value_or(isUseful);
        if (m_plan.recordsSwitches)
            addIfKnown("--switch-events");
    }

    // Large copies would swamp a link to another machine, and perf's buffers at a high rate or if they are small.
    void addStacks() {
        constexpr std::uint64_t enoughForLargeCopies = 2 << 20;
        const bool affordsLargeCopies =
            m_plan.unwindsAtOnce && !m_access.isOfOwnRecorder && !m_sampling.stackLimit && !m_target.host.isRemote() &&
            !m_target.coversCpus() && m_sampling.bufferSize.isEmpty() && m_plan.frequency > 0 &&
            m_plan.frequency < 2 * defaultFrequency && std::ranges::none_of(m_plan.events, isTracepoint) &&
            m_access.lockablePages * m_access.pageSize > enoughForLargeCopies;
        if (m_plan.stacks != StackMethod::None)
            m_plan.options << "--call-graph"
                           << callGraphWord(m_plan, m_sampling) +
                                  (affordsLargeCopies ? ',' + QString::number(largestStackCopy) : "");
        if (m_sampling.recordsBranches)
            m_plan.options << "-b";
    }

    // perf's default buffer holds only about 60 stack copies, and samples are lost whenever perf is held up.
    void addFile() {
        const std::uint64_t defaultPages = (512U << 10U) / m_access.pageSize;
        const std::uint64_t amplePages = (8U << 20U) / m_access.pageSize;
        const bool needsRoom = m_plan.stacks == StackMethod::Dwarf || std::ranges::any_of(m_plan.events, isTracepoint);
        if (!m_sampling.bufferSize.isEmpty())
            m_plan.options << "-m" << m_sampling.bufferSize;
        else if (needsRoom && m_access.lockablePages > 2 * defaultPages)  // one is for the header
            m_plan.options << "-m" << QString::number(std::bit_floor(std::min(m_access.lockablePages - 1, amplePages)));

        addCompression();
        addIfKnown("--buildid-mmap");  // perf's own table has one id for each path, and reads it only at the end
        m_plan.options << "-k" << m_sampling.clock;
        addIfKnown("--sample-cpu");
        addIfKnown("--no-bpf-event");  // watching for BPF programs would add most of a second to every recording
    }

    // We compress what passes through us, and perf what it writes itself or sends over a link.
    void addCompression() {
        const Sink& sink = m_settings.sink;
        const bool isOurs = m_plan.passesUnwinder || sink.last;
        m_plan.isCompressed = sink.compressionLevel && !sink.isLive() && (isOurs || has("--compression-level"));
        if (m_plan.isCompressed && m_plan.keepsStackCopies() && !m_target.environment.isEmpty())
            m_plan.notes << Tr::tr("The values of the environment variables set for the program cannot be erased from "
                                   "compressed stack copies.");
        const bool isPerfsToo = m_access.isOfOwnRecorder || (m_target.host.isRemote() && m_plan.passesUnwinder);
        if (m_plan.isCompressed && has("--compression-level") && (!isOurs || isPerfsToo))
            m_plan.options << QString("--compression-level=%1").arg(sink.compressionLevel.value_or(1));
    }

    void addProgram() {
        if (m_target.command.isEmpty())
            return;
        if (!m_target.pinnedCpus.isEmpty())
            m_plan.program << "taskset" << "-c" << m_target.pinnedCpus;
        else if (!m_access.isOfOwnRecorder && (!m_target.environment.isEmpty() || m_plan.isStreamed) &&
                 m_target.command.front().contains('='))  // env would take it for a variable
            m_plan.program << "nice" << "-n" << "0";
        m_plan.program << m_target.command.front() << m_plan.runtimes.arguments << m_target.command.mid(1);
    }

    const RecordSettings& m_settings;
    const Target& m_target = m_settings.target;
    const Sampling& m_sampling = m_settings.sampling;
    const PerfAccess& m_access;
    const TargetInfo& m_info;
    RecordPlan m_plan;
};

}  // namespace

RecordPlan planRecording(const RecordSettings& settings, const PerfAccess& access, const TargetInfo& info) {
    return Planner(settings, access, info).plan();
}

QString commandLineOf(const RecordPlan& plan, const RecordSettings& settings) {
    const Target& target = settings.target;
    const QString output = settings.sink.isLive() ? "perf.data" : QFileInfo(settings.sink.path).absoluteFilePath();
    QStringList words = settings.isElevated ? QStringList{"sudo"} : QStringList();
    words << "perf" << "record" << plan.options << "-o" << (target.host.isRemote() ? "-" : output);
    const QStringList env =
        target.environment.isEmpty() ? QStringList() : QStringList{"env", "--"} + target.environment;
    if (!plan.program.isEmpty())
        words << "--" << env << plan.program;
    return target.commandLineFor(words) + (target.host.isRemote() ? " >" + joinWords({output}) : QString());
}

QString describeRecorder(const RecordPlan& plan) {
    return plan.ownRequest ? Tr::tr("Using the built-in recorder.")
                           : Tr::tr("Using perf as the recorder because %1.").arg(plan.whyPerf);
}

QString introduceCommandLine(const RecordPlan& plan) {
    return describeRecorder(plan) + (plan.ownRequest ? ' ' + Tr::tr("Closest equivalent perf command:") : "");
}

QString callGraphWord(const RecordPlan& plan, const Sampling& sampling) {
    using enum StackMethod;
    const bool takesLimit = sampling.stackLimit && (plan.stacks == Dwarf || sampling.stacks == FramePointers);
    return std::array{"dwarf", "fp", "lbr", "none"}.at(raw(plan.stacks) - raw(Dwarf)) +
           (takesLimit ? ',' + QString::number(*sampling.stackLimit) : QString());
}

bool cachesBuilds(const RecordSettings& settings) {
    return !settings.target.host.isRemote() && !settings.perfArguments.contains("--no-buildid-cache") &&
           !settings.perfArguments.contains("--no-buildid");
}

bool isTracepoint(const QString& event) {
    return std::ranges::any_of(specsOf(event), namesTracepoint);
}

}  // namespace ember
