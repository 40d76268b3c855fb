#include "core/capture/plan/preflight.h"

#include "core/capture/plan/checks.h"
#include "core/capture/plan/heap_plan.h"
#include "core/capture/plan/own_plan.h"
#include "core/perfdata/file_header.h"
#include "core/perfdata/framing.h"
#include "core/perfdata/metadata.h"

namespace ember {
namespace {

// The parts of the settings on which `inspectTarget` depends.
auto inspectedPartsOf(const RecordSettings& settings) {
    const Target& target = settings.target;
    return std::tuple(target.host, target.command.value(0), target.folder, target.input, target.processes,
                      target.threads, target.coversCpus(), recordsAllocations(settings.sampling));
}

// The names that perf gives to the events of these `perf record` options, learnt by recording a program that exits at
// once. perf may rename, expand or split an event, and it acknowledges a control command for an unknown name without
// acting. Empty if perf rejects the options. Throws an Error if the host cannot be reached.
QStringList askPerfForEventNames(const Host& host, const QStringList& options, const Progress& progress) {
    const QStringList words = QStringList{"perf", "record"} + options + QStringList{"-D", "-1", "-o", "-", "true"};
    return eventNamesInStream(host.run(words, progress).toStdString());
}

// Only the user's own events need a trial run. An elevated perf cannot be tried without a password.
void learnEventNames(Preflight& preflight, const Preflight* earlier, const Progress& progress) {
    const RecordSettings& settings = preflight.settings;
    RecordPlan& plan = preflight.plan;
    const bool hasOwnEvents = !settings.sampling.events.isEmpty() || !settings.perfArguments.isEmpty();
    if (!hasOwnEvents || !settings.hasPauses() || !plan.isControlled || settings.isElevated || preflight.obstacle())
        return;
    const bool isKnown = earlier && !earlier->plan.ownRequest && earlier->plan.options == plan.options;
    const QStringList names =
        isKnown ? earlier->plan.pausedEvents : askPerfForEventNames(settings.target.host, plan.options, progress);
    if (!names.isEmpty())
        plan.pausedEvents = names;
}

}  // namespace

Preflight Preflight::run(const RecordSettings& settings, const Progress& progress, const Preflight* earlier) {
    const Target& target = settings.target;
    const bool knowsHost = earlier && earlier->settings.target.host == target.host;
    const bool knowsTarget = earlier && inspectedPartsOf(earlier->settings) == inspectedPartsOf(settings);
    std::optional<PerfAccess> ofOwn;
    std::optional<PerfAccess> ofPerf;
    for (const std::optional<PerfAccess>& known : knowsHost
                                                      ? std::array{std::optional(earlier->access), earlier->otherAccess}
                                                      : std::array<std::optional<PerfAccess>, 2>()) {
        if (known)
            (known->isOfOwnRecorder ? ofOwn : ofPerf) = known;
    }
    const TargetInfo info =
        knowsTarget ? earlier->info : inspectTarget(target, progress, recordsAllocations(settings.sampling));

    // Running perf to ask what it can do takes longer than a short recording, so that waits until it is needed.
    QString whyPerf = whyPerfIsNeeded(settings);
    if (whyPerf.isEmpty() || settings.recorder == RecorderChoice::Own) {
        Preflight own = judge(settings, ofOwn ? *ofOwn : ofOwn.emplace(probeOwnRecorder()), info);
        own.otherAccess = ofPerf;
        if (own.plan.ownRequest || settings.recorder == RecorderChoice::Own)
            return own;
        whyPerf = own.plan.whyPerf;
    }
    Preflight preflight = judge(settings, ofPerf ? *ofPerf : probeHost(target.host, progress), info, whyPerf);
    preflight.otherAccess = ofOwn;
    learnEventNames(preflight, knowsHost ? earlier : nullptr, progress);
    return preflight;
}

Preflight Preflight::judge(const RecordSettings& settings, const PerfAccess& access, const TargetInfo& info,
                           const QString& whyPerf) {
    const PerfAccess granted = settings.isElevated ? elevated(access) : access;
    RecordPlan plan = planRecording(settings, granted, info);
    plan.whyPerf += whyPerf;
    std::vector<Diagnostic> checks = checkRecording(settings, granted, info, plan);
    for (Diagnostic& check : checks) {
        if (settings.target.host.isRemote() || settings.isElevated)  // pkexec would not help
            check.action = Diagnostic::Action::None;
    }
    return {settings, access, info, plan, checks};
}

const Diagnostic* Preflight::obstacle() const {
    const auto found = std::ranges::find(checks, Severity::Error, &Diagnostic::severity);
    return found == checks.end() ? nullptr : &*found;
}

std::vector<Diagnostic> Preflight::problems() const {
    std::vector<Diagnostic> problems = checks;
    std::erase_if(problems, [](const Diagnostic& check) { return check.severity < Severity::Warning; });
    std::ranges::stable_sort(problems, std::greater(), &Diagnostic::severity);
    for (const QString& note : plan.notes)
        problems.push_back({"plan-adjusted", Severity::Warning, note});
    return problems;
}

QStringList eventNamesInStream(std::string_view stream) {
    if (stream.size() < pipeHeaderSize)
        return {};
    Metadata metadata{.order = byteOrderOfPerfData(stream)};
    Anomalies ignored;
    try {
        forEachRecord(asBytes(stream).subspan(pipeHeaderSize), metadata.order,
                      [&](const Record& record) { metadata.readRecord(record, ignored); });
    } catch (const ReadError&) {
        return {};
    }
    QStringList names;
    for (const EventAttr& event : metadata.events.all()) {
        if (!event.name.empty() && !event.name.starts_with("dummy"))
            names << QString::fromStdString(event.name);
    }
    names.removeDuplicates();
    return names;
}

}  // namespace ember
