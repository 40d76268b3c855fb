#include "core/ingest/process/module_registry.h"

namespace ember {

ModuleRegistry::ModuleRegistry() {
    add({ModuleKind::Unknown, "[unknown]"}, {});
    add({ModuleKind::Kernel, "[kernel.kallsyms]"}, {});
}

LoadingModule& ModuleRegistry::add(Module module, const FirstMapping& mapping) {
    LoadingModule*& known = m_known[{module.kind, module.path, module.buildId, module.isVdso() && mapping.isVdso32()}];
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
    added.source = SymbolSource::of(added.module, added.firstMapping);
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

    if (!architecture || std::exchange(place.isRuleKnown, true))
        return place.facts;
    if (!entry.rules)
        entry.rules = entry.source->openUnwindRules(*architecture, paths);
    if (entry.rules) {
        place.facts.rule = entry.rules->at(offset);
        place.facts.frameSize = StackWalker::usualFrameSize(place.facts.rule, *architecture);
        place.facts.hasFile = entry.source->files(paths).binary != nullptr;
    }
    return place.facts;
}

}  // namespace ember
