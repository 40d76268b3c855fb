#include "core/capture/plan/remedies.h"

#include <QRegularExpression>

namespace ember {

RecordSettings withRemedy(RecordSettings settings, Diagnostic::Action remedy, const PerfAccess& access) {
    using enum Diagnostic::Action;
    constexpr int highFrequency = 9999;
    Sampling& sampling = settings.sampling;
    const auto ask = [&](Question question) {
        sampling.question = question;
        sampling.events.clear();
    };
    bool needsRoot = false;
    switch (remedy) {
    case RecordAgain:
        settings.recorder = RecorderChoice::Automatic;
        settings.perfArguments.clear();
        sampling.events.replaceInStrings(QRegularExpression(":u$|(?<=/)u$"), {});
        break;
    case RecordWithUnwinding:
        sampling.stacks = StackMethod::Automatic;
        sampling.stackLimit.reset();
        settings.recorder = RecorderChoice::Automatic;
        break;
    case RecordLessOften:
        sampling.frequency = std::clamp(sampling.frequency.value_or(defaultFrequency) / 5, 1, defaultFrequency);
        sampling.period.reset();
        break;
    case RecordMoreOften:
        sampling.frequency = std::max(sampling.frequency.value_or(0), highFrequency);
        sampling.period.reset();
        break;
    case RecordWaits:
        ask(Question::Waiting);
        needsRoot = access.scope != PerfAccess::Scope::UserAndKernelCode;
        break;
    case RecordLocks:
    case RecordSystemCalls:
        ask(remedy == RecordLocks ? Question::Waiting : Question::SystemCalls);
        needsRoot = !access.canRecordTracepoints();
        break;
    case RecordBlockRequests:
        sampling.events = {"block:block_rq_issue", "block:block_rq_complete"};
        settings.target.isSystemWide = true;
        settings.target.processes = settings.target.threads = {};
        needsRoot = !access.canRecordTracepoints() || !access.canRecordWholeCpus;
        break;
    case RecordMemory:
        ask(Question::Memory);
        settings.recorder = RecorderChoice::Automatic;
        break;
    case RunAsRoot:
        needsRoot = true;
        break;
    case None:
    case FindSymbols:
    case ShowExample:
        break;
    }
    settings.isElevated |= needsRoot && !access.isRoot && !settings.target.host.isRemote();
    return settings;
}

}  // namespace ember
