#include "core/capture/plan/preflight.h"

#include "core/capture/plan/checks.h"
#include "core/capture/plan/event_names_trial.h"

namespace ember {
namespace {

// The parts of a target on which `inspectTarget` depends.
auto inspectedPartsOf(const Target& target) {
    return std::tuple(target.host, target.command.value(0), target.folder, target.input, target.processes,
                      target.threads, target.coversCpus());
}

// Only the user's own events need a trial run. An elevated perf cannot be tried without a password.
void learnEventNames(Preflight& preflight, const Preflight* earlier, const Progress& progress) {
    const RecordSettings& settings = preflight.settings;
    RecordPlan& plan = preflight.plan;
    const bool hasOwnEvents = !settings.sampling.events.isEmpty() || !settings.perfArguments.isEmpty();
    if (!hasOwnEvents || !settings.hasPauses() || !plan.isControlled || settings.isElevated || preflight.obstacle())
        return;
    const bool isKnown = earlier && earlier->plan.options == plan.options;
    const QStringList names =
        isKnown ? earlier->plan.pausedEvents : askPerfForEventNames(settings.target.host, plan.options, progress);
    if (!names.isEmpty())
        plan.pausedEvents = names;
}

}  // namespace

Preflight Preflight::run(const RecordSettings& settings, const Progress& progress, const Preflight* earlier) {
    const Target& target = settings.target;
    const bool knowsHost = earlier && earlier->settings.target.host == target.host;
    const bool knowsTarget = earlier && inspectedPartsOf(earlier->settings.target) == inspectedPartsOf(target);
    const PerfAccess access = knowsHost ? earlier->access : probeHost(target.host, progress);
    Preflight preflight = judge(settings, access, knowsTarget ? earlier->info : inspectTarget(target, progress));
    learnEventNames(preflight, knowsHost ? earlier : nullptr, progress);
    return preflight;
}

Preflight Preflight::judge(const RecordSettings& settings, const PerfAccess& access, const TargetInfo& info) {
    const PerfAccess granted = settings.isElevated ? elevated(access) : access;
    const RecordPlan plan = planRecording(settings, granted, info);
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

}  // namespace ember
