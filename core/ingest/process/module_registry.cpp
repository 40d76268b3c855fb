#include "core/ingest/process/module_registry.h"

namespace ember {

void LoadingModule::close() {
    for (auto& [offset, hit] : hits)
        hit = {{.location = hit.facts.location, .isMapped = true}};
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

void ModuleRegistry::addScriptFunction(ScriptFunctionRecord function) {
    if (m_scripts == unknown)
        m_scripts = addNew({ModuleKind::Script, "[python]"}, {.scripts = std::make_shared<ScriptFunctions>()}).id;
    (*this)[m_scripts].firstMapping.scripts->add(std::move(function));
}

LoadingModule& ModuleRegistry::operator[](ModuleId id) {
    const std::scoped_lock lock(m_mutex);
    return *m_modules[raw(id)];
}

CodeFacts ModuleRegistry::factsAt(LoadingModule& entry, ModuleOffset offset, const Architecture* architecture,
                                  const SearchPaths& paths) {
    // It is mostly held for a microsecond, and going to sleep takes twenty.
    std::unique_lock lock(entry.mutex, std::defer_lock);
    for (int triesLeft = 1000; !lock && !lock.try_lock(); --triesLeft) {
        if (triesLeft == 0)
            lock.lock();
    }
    if (m_onFirstHit && !std::exchange(entry.wasHit, true)) {
        m_onFirstHit(entry.module, entry.firstMapping, paths.site());
        entry.close();  // an earlier search for its files may have failed
    }
    const auto [found, isNew] = entry.hits.try_emplace(offset);
    LoadingModule::Hit& hit = found->second;
    if (isNew)
        hit.facts = {.location = LocationId{m_locationCount++}, .isMapped = true};

    if (!architecture || std::exchange(hit.isRuleKnown, true))
        return hit.facts;
    if (!entry.rules)
        entry.rules = entry.source->openUnwindRules(*architecture, paths);
    if (entry.rules) {
        hit.facts.rule = entry.rules->at(offset);
        hit.facts.frameSize = StackWalker::usualFrameSize(hit.facts.rule, *architecture);
        hit.facts.hasFile = entry.source->files(paths).binary != nullptr;
    }
    return hit.facts;
}

void ModuleRegistry::keepOnly(const Compaction<LocationId>& locations) {
    for (const std::unique_ptr<LoadingModule>& entry : m_modules) {
        erase_if(entry->hits, [&](const auto& hit) { return !locations.newIdOf(hit.second.facts.location); });
        for (auto& [offset, hit] : entry->hits)
            hit.facts.location = *locations.newIdOf(hit.facts.location);
        if (entry->hits.empty())
            entry->close();
    }
    m_locationCount = locations.oldIds().size();
}

void ModuleRegistry::retire(const ModuleMarks& mapped) {
    for (const ModuleId id : ids()) {
        LoadingModule& entry = *m_modules[raw(id)];
        if (mapped[id] || id == m_scripts || !entry.hits.empty() || entry.module.isUnknown() ||
            entry.module.isInKernel())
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
