#include "core/features/health/runtime_advice.h"

#include <set>

namespace ember {
namespace {

using RuntimeOfModule = Table<ModuleId, const Runtime*>;  // null for a module that tells of none

// A runtime's own code calls what it has generated, or is called by it.
std::set<const Runtime*> runtimesNextTo(const Recording& recording, const std::set<ModuleId>& modules,
                                        const RuntimeOfModule& ofModule) {
    const auto moduleAt = [&](StackId stack) { return recording.locations()[recording.stacks()[stack].key].module; };
    std::set<const Runtime*> found;
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(recording.stacks().size())}) {
        const StackId caller = recording.stacks()[stack].parent;
        if (caller != StackId::Empty && modules.contains(moduleAt(stack)))
            found.insert(ofModule[moduleAt(caller)]);
        if (caller != StackId::Empty && modules.contains(moduleAt(caller)))
            found.insert(ofModule[moduleAt(stack)]);
    }
    found.erase(nullptr);
    return found;
}

}  // namespace

QString adviceOfRuntimes(const Recording& recording, std::span<const ModuleCost> modules, RuntimeGap gap) {
    RuntimeOfModule ofModule;
    for (const Module& module : recording.modules()) {
        const Runtime& runtime = runtimeOfModule(module.name());
        ofModule.add(&runtime == runtimes().data() ? nullptr : &runtime);
    }
    std::set<ModuleId> generated;
    for (const ModuleCost& cost : modules) {
        if (recording.modules()[cost.module].isGenerated())
            generated.insert(cost.module);
    }
    std::set<const Runtime*> suspects = runtimesNextTo(recording, generated, ofModule);
    if (suspects.empty())  // the stacks break off in that code
        suspects.insert(ofModule.begin(), ofModule.end());

    QStringList advice;
    for (const Runtime* runtime : suspects)
        advice << (runtime && runtime->advise ? runtime->advise(gap) : QString());
    advice.removeAll(QString());
    return advice.join(' ');
}

}  // namespace ember
