#include "core/ingest/lock_names.h"

#include "core/symbols/elf/elf_variables.h"
#include "core/syscalls/futex.h"

namespace ember {

VariableNames symbolizeLocks(const Measurements& measurements, const ProcessTracker& processes, ModuleRegistry& modules,
                             const SearchPaths& paths) {
    const Trace trace(measurements);
    if (!coverageOf(trace, "futex").hasEntries)
        return {};
    std::map<std::pair<Pid, ProcessAddress>, Nanoseconds> firstWaits;
    forEachSystemCall(trace, [&](const SystemCall& call) {
        if (const std::optional<FutexRequest> request = futexRequestOf(call); request && request->isWait)
            firstWaits.try_emplace({measurements.threads[call.thread].pid, request->address}, call.start);
    });

    VariableNames names;
    std::map<ModuleId, ElfVariables> variables;
    for (const auto& [word, time] : firstWaits) {
        // Only mappings of code are recorded, and a module's data follows its code.
        const std::optional<Mapping> code = processes.imageAt(time, word.first)->mapped.findAtOrBelow(word.second);
        if (!code || !modules[code->first.module].module.isBinary())
            continue;
        const ModuleId module = code->first.module;
        const ElfVariables& own = variables.try_emplace(module, modules[module].source->files(paths)).first->second;
        if (const std::string name = own.nameAt(word.second, code->start, code->end, code->first.offset); !name.empty())
            names.emplace(word, name.starts_with("_PyRuntime+") ? "GIL (" + name + ')' : name);
    }
    return names;
}

}  // namespace ember
