#include "core/capture/plan/runtime_plan.h"

#include "core/base/tr.h"
#include "core/capture/host/shell_words.h"

#include <QDir>

namespace ember {
namespace {

const Runtime* runtimeOfPath(const QString& program) {
    return &runtimeOfProgram(QFileInfo(program).fileName().toStdString());
}

// Another host's environment is not known.
RuntimeLaunch launchOf(const RecordSettings& settings, const TargetInfo& info, bool takesJitDumps) {
    const Target& target = settings.target;
    RuntimeLaunch launch{.program = info.program,
                         .command = target.isLaunch() ? target.command : QStringList(),
                         .folder = QDir(target.folder).absolutePath(),
                         .startsOthers = isInterpreter(QFileInfo(info.program).fileName().toStdString()),
                         .takesJitDumps = takesJitDumps,
                         .isPrepared = settings.preparesRuntimes && !target.host.isRemote(),
                         .isAttached = target.isAttached(),
                         .hasJitSymbols = info.hasJitSymbols,
                         .hasInterpreterSymbols = info.hasInterpreterSymbols};
    for (const QString& word : std::as_const(launch.command))
        launch.startsOthers |= isInterpreter(QFileInfo(word).fileName().toStdString());
    if (target.isLaunch() && !target.host.isRemote())
        launch.environment = QProcessEnvironment::systemEnvironment();
    for (const QString& entry : target.environment)
        launch.environment.insert(entry.section('=', 0, 0), entry.section('=', 1));
    return launch;
}

}  // namespace

RuntimePlan RuntimePlan::of(const RecordSettings& settings, const TargetInfo& info, bool takesJitDumps,
                            bool followsFramePointers) {
    RuntimePlan plan{launchOf(settings, info, takesJitDumps)};
    plan.launch.followsFramePointers = followsFramePointers;
    plan.attachesToJvms = plan.launch.isPrepared && (settings.target.isAttached() || settings.target.isLaunch());
    if (plan.launch.isPrepared)
        plan.attached = settings.target.processes;
    if (!plan.launch.isPrepared || plan.launch.command.isEmpty())
        return plan;

    const Runtime* own = runtimeOfPath(info.program);
    for (const Runtime& runtime : runtimes()) {
        const RuntimeSetup setup = runtime.prepareLaunch ? runtime.prepareLaunch(plan.launch) : RuntimeSetup();
        for (const auto& [name, words] : setup.additions) {
            const QString ofUser = plan.launch.environment.value(name);
            plan.launch.environment.insert(name, ofUser.isEmpty() ? words : ofUser + ' ' + words);
            plan.variables << name + '=' + plan.launch.environment.value(name);
        }
        const bool isExpected = own == runtimes().data() ? plan.launch.startsOthers : own == &runtime;
        plan.arguments << setup.arguments;
        plan.launch.command << setup.arguments;
        if (!setup.additions.empty() || !setup.arguments.isEmpty())
            plan.parts.push_back({&runtime, setup, isExpected});
    }
    return plan;
}

QString RuntimePlan::describe(bool onlyExpected) const {
    QStringList entries;
    for (const Part& part : parts) {
        for (const auto& [name, words] : part.setup.additions) {
            if (part.isExpected || !onlyExpected)
                entries << name + '=' + joinWords({words});
        }
    }
    QStringList sentences;
    if (!entries.isEmpty())
        sentences
            << Tr::tr("Added to the program’s environment, for the symbols of JIT code: %1").arg(entries.join(' '));
    if (!arguments.isEmpty())
        sentences
            << Tr::tr("Added to the program’s arguments, for the symbols of JIT code: %1").arg(joinWords(arguments));
    return sentences.join('\n');
}

}  // namespace ember
