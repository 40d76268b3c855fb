#include "core/ingest/code_cache.h"

namespace ember {

// The slots fill exactly one huge page, so no look-up misses the TLB. A light load would not repay clearing one.
CodeCache::CodeCache(ModuleRegistry& registry, Load load) : m_registry(registry) {
    constexpr std::align_val_t alignment{sizeof(Slots)};
    void* page = ::operator new(sizeof(Slots), alignment);
    if (load == Load::Heavy)
        adviseHugePages(page, sizeof(Slots));
    m_slots.reset(new (page) Slots(), [](Slots* made) { ::operator delete(made, alignment); });
}

LocationId CodeCache::of(FrameKind gap) {
    std::optional<LocationId>& location = m_gaps.at(raw(gap));
    if (!location)
        location = lookUp({ModuleRegistry::unknown, ModuleOffset{raw(gap)}}, nullptr).location;
    return *location;
}

LocationId CodeCache::ofUnmapped(ProcessAddress address) {
    if (raw(address) < raw(FrameKind::Code))
        return of(FrameKind::UnmappedAddress);
    return lookUp({ModuleRegistry::unknown, ModuleOffset{raw(address)}}, nullptr).location;
}

// In the kernel, whatever lies in no module belongs to its own image.
CodeFacts CodeCache::lookUp(const ProcessImage& image, ProcessAddress address, Query query,
                            const Architecture* architecture) {
    if (const std::optional<Location> location = image.locate(address))
        return lookUp(*location, architecture);
    if (const ModuleId scripts = m_registry.scripts(); scripts != ModuleRegistry::unknown && ScriptLine::isAt(address))
        return lookUp({scripts, ModuleOffset{raw(address)}}, nullptr);
    return query == Query::Kernel ? lookUp({ModuleRegistry::kernel, ModuleOffset{raw(address)}}, nullptr) : CodeFacts();
}

CodeFacts CodeCache::lookUp(Location location, const Architecture* architecture) {
    LoadingModule*& module = m_modules[location.module];
    if (!module)
        module = &m_registry[location.module];
    return m_registry.factsAt(*module, location.offset, architecture, *m_paths);
}

}  // namespace ember
