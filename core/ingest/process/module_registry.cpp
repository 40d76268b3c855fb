#include "core/ingest/process/module_registry.h"

namespace ember {

const ModuleFiles& LoadingModule::findFiles(const SearchPaths& paths) {
    return files ? *files : files.emplace(ModuleFiles::find(module, firstMapping, paths));
}

ModuleRegistry::ModuleRegistry() {
    add({ModuleKind::Unknown, "[unknown]"}, {});
    add({ModuleKind::Kernel, "[kernel.kallsyms]"}, {});
}

LoadingModule& ModuleRegistry::add(Module module, const FirstMapping& mapping) {
    const bool isVdsoOf32Bits = module.kind == ModuleKind::Vdso && raw(mapping.start) <= UINT32_MAX;
    LoadingModule*& known = m_known[{module.kind, module.path, module.buildId, isVdsoOf32Bits}];
    if (!known)
        known = &addNew(std::move(module), mapping);
    return *known;
}

LoadingModule& ModuleRegistry::addNew(Module module, const FirstMapping& mapping) {
    const std::scoped_lock lock(m_mutex);
    LoadingModule& added = m_modules.emplace_back();
    added.id = ModuleId(m_modules.size() - 1);
    added.module = std::move(module);
    added.firstMapping = mapping;
    return added;
}

LoadingModule& ModuleRegistry::operator[](ModuleId id) {
    const std::scoped_lock lock(m_mutex);
    return m_modules[raw(id)];
}

CodeFacts ModuleRegistry::factsAt(LoadingModule& entry, ModuleOffset offset, const Architecture* architecture,
                                  const SearchPaths& paths) {
    const std::scoped_lock lock(entry.mutex);
    const auto [found, isNew] = entry.places.try_emplace(offset);
    LoadingModule::Place& place = found->second;
    if (isNew)
        place.facts = {.location = LocationId{m_locationCount++}, .isMapped = true};

    const bool canHaveRules = entry.module.kind == ModuleKind::File || entry.module.kind == ModuleKind::Vdso;
    if (architecture && canHaveRules && !std::exchange(place.isRuleKnown, true)) {
        const ModuleFiles& files = entry.findFiles(paths);
        ModuleRules& rules = entry.rules ? *entry.rules : entry.rules.emplace(entry.module, files, *architecture);
        place.facts.rule = rules.at(offset);
        place.facts.frameSize = StackWalker::usualFrameSize(place.facts.rule, *architecture);
        place.facts.hasFile = files.binary != nullptr;
    }
    return place.facts;
}

}  // namespace ember
