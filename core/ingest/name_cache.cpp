#include "core/ingest/name_cache.h"

namespace ember {

std::unique_lock<std::mutex> NameCache::beginLoad() {
    constexpr int loadsOfGrace = 5;
    std::unique_lock lock(m_loadMutex);
    ++m_loads;
    std::erase_if(m_modules, [this](const auto& entry) {
        const OpenModule& module = entry.second;
        return m_loads > module.lastLoad + loadsOfGrace || module.files.writeTimes() != module.writeTimes;
    });
    return lock;
}

NameCache::OpenModule& NameCache::at(const Module& module, const Inode& inode) {
    const std::scoped_lock lock(m_moduleMutex);
    OpenModule& open = m_modules[{module.path, module.buildId, inode.number, inode.generation}];
    open.lastLoad = m_loads;
    return open;
}

}  // namespace ember
