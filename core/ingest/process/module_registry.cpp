#include "core/ingest/process/module_registry.h"

namespace ember {

void LoadingModule::close() {
    for (auto& [offset, place] : places)
        place = {{.location = place.facts.location, .isMapped = true}};
    rules.reset();
    known.reset();
    source->close();
    isBinaryShared = false;
}

ModuleRegistry::ModuleRegistry(OnFirstHit onFirstHit) : m_onFirstHit(std::move(onFirstHit)) {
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
    if (m_retired.empty()) {
        m_retired.push_back(ModuleId(m_modules.size()));
        m_modules.emplace_back();
    }
    const ModuleId id = m_retired.back();
    m_retired.pop_back();
    LoadingModule& added = *(m_modules[raw(id)] = std::make_unique<LoadingModule>());
    added.id = id;
    added.module = std::move(module);
    added.firstMapping = mapping;
    added.source = SymbolSource::of(added.module, added.firstMapping);
    return added;
}

LoadingModule& ModuleRegistry::operator[](ModuleId id) {
    const std::scoped_lock lock(m_mutex);
    return *m_modules[raw(id)];
}

CodeFacts ModuleRegistry::factsAt(LoadingModule& entry, ModuleOffset offset, const Architecture* architecture,
                                  const SearchPaths& paths) {
    const std::scoped_lock lock(entry.mutex);
    if (m_onFirstHit && !std::exchange(entry.wasHit, true)) {
        m_onFirstHit(entry.module, entry.firstMapping, paths.site());
        entry.close();  // an earlier search for its files may have failed
    }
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

void ModuleRegistry::keepOnly(const Compaction<LocationId>& locations) {
    for (const std::unique_ptr<LoadingModule>& entry : m_modules) {
        erase_if(entry->places, [&](const auto& place) { return !locations.newIdOf(place.second.facts.location); });
        for (auto& [offset, place] : entry->places)
            place.facts.location = *locations.newIdOf(place.facts.location);
        if (entry->places.empty())
            entry->close();
    }
    m_locationCount = locations.oldIds().size();
}

void ModuleRegistry::retire(const ModuleMarks& mapped) {
    for (const ModuleId id : ids()) {
        LoadingModule& entry = *m_modules[raw(id)];
        if (mapped[id] || !entry.places.empty() || entry.module.isUnknown() || entry.module.isInKernel())
            continue;
        entry.module = {};
        entry.firstMapping = {};
        entry.source = SymbolSource::of(entry.module, entry.firstMapping);
        entry.isRetired = true;
        m_retired.push_back(id);
    }
    std::erase_if(m_known, [](const auto& known) { return known.second->isRetired; });
}

}  // namespace ember
