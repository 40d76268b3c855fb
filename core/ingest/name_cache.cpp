#include "core/ingest/name_cache.h"

namespace ember {

std::unique_lock<std::mutex> NameCache::beginLoad() {
    constexpr int loadsOfGrace = 5;
    std::unique_lock lock(m_loadMutex);
    ++m_loads;
    std::erase_if(m_modules, [this](const auto& entry) { return m_loads > entry.second.lastLoad + loadsOfGrace; });
    return lock;
}

SymbolSource& NameCache::sourceOf(const Module& module, const FirstMapping& mapping, const SearchPaths& paths) {
    const std::scoped_lock lock(m_moduleMutex);
    OpenModule& open =
        m_modules[{module.path, module.buildId, mapping.file.inode.number, mapping.file.inode.generation}];
    if (!open.source || open.source->isStale(paths))
        open.source = SymbolSource::of(open.module = module, open.mapping = mapping);
    open.lastLoad = m_loads;
    return *open.source;
}

}  // namespace ember
