#include "core/features/health/python_health.h"

#include "core/runtimes/python.h"

namespace ember {
namespace {

// A stack has the highest of its frames'.
enum class PythonSign : std::uint8_t { None, EvalLoop, Frame, Unread };

PythonSign signOf(const Function& function) {
    if (function.name == unreadPythonFrames)
        return PythonSign::Unread;
    if (function.language == SourceLanguage::Python)
        return PythonSign::Frame;
    return std::ranges::count(evalLoopNames, function.name) > 0 ? PythonSign::EvalLoop : PythonSign::None;
}

ProblemKind causeOfMissingFrames(const Anomalies& anomalies) {
    if (anomalies.tally(Anomaly::ForbiddenPython) > 0)
        return ProblemKind::ForbiddenPython;
    return anomalies.tally(Anomaly::UnknownPython) > 0 ? ProblemKind::UnknownPython : ProblemKind::NoPythonFrames;
}

}  // namespace

std::vector<Problem> examinePythonFrames(const Recording& recording, const Event& event) {
    struct Seen {
        PythonSign sign{};
        ModuleId module{};
    };
    Table<FunctionId, PythonSign> signs;
    for (const Function& function : recording.functions())
        signs.add(signOf(function));
    if (std::ranges::count(signs, PythonSign::EvalLoop) + std::ranges::count(signs, PythonSign::Unread) == 0)
        return {};

    Table<StackId, Seen> seen(recording.stacks().size());
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(seen.size())}) {
        const auto [caller, location] = recording.stacks()[stack];
        const PythonSign sign = signs[recording.chains()[location].front()];
        seen[stack] = sign > seen[caller].sign ? Seen{sign, recording.locations()[location].module} : seen[caller];
    }
    const ProblemKind cause = causeOfMissingFrames(recording.anomalies());
    ProblemTally tally;
    for (std::size_t row = 0; row < event.samples.size(); ++row) {
        const auto [sign, module] = seen[event.samples.stack[row]];
        if (sign == PythonSign::Unread) {
            tally.add(ProblemKind::UnreadPython, event.samples.weight[row]);
        } else if (sign == PythonSign::EvalLoop) {
            tally.add(cause, event.samples.weight[row]);
            tally.blame(cause, module, event.samples.weight[row]);
        }
    }
    return tally.problems();
}

}  // namespace ember
