#pragma once

#include "core/load/module_registry.h"
#include "core/process/process_tracker.h"

namespace ember {

// One worker's memory of the places that it has met, so that it seldom takes a lock of the registry.
// This is the innermost loop of loading: it runs for every frame of every sample.
class CodeCache {
public:
    explicit CodeCache(ModuleRegistry& modules) : m_modules(modules), m_slots(slotCount) {}

    void setPaths(const SearchPaths& paths) { m_paths = &paths; }

    // With an architecture, the facts include the frame rule.
    CodeFacts inUserCode(const ProcessImage& image, ProcessAddress address,
                         const Architecture* architecture = nullptr) {
        if ((&image != m_image || !m_mapping.contains(address)) && !findMapping(image, address))
            return {};
        return factsAt(m_mapping.locationOf(address), architecture);
    }

    LocationId inKernel(const ProcessImage& image, ProcessAddress address) {
        const std::optional<Mapping> module = image.mapped.find(address);
        const Location inImage{ModuleRegistry::kernel, ModuleOffset{raw(address)}};
        return factsAt(module ? module->locationOf(address) : inImage, nullptr).location;
    }

    LocationId of(Gap gap) { return factsAt({ModuleRegistry::unknown, ModuleOffset{raw(gap)}}, nullptr).location; }

private:
    static constexpr unsigned slotBits = 15;
    static constexpr std::size_t slotCount = std::size_t{1} << slotBits;

    struct Slot {
        ModuleOffset offset{};
        ModuleId module{UINT32_MAX};
        bool hasRule = false;
        CodeFacts facts;
    };

    CodeFacts factsAt(Location location, const Architecture* architecture) {
        constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;
        const std::uint64_t hash = (raw(location.offset) + (std::uint64_t{raw(location.module)} << 32U)) * goldenRatio;
        Slot& slot = m_slots[hash >> (64 - slotBits)];
        if (slot.offset != location.offset || slot.module != location.module || (architecture && !slot.hasRule))
            [[unlikely]]
            slot = {location.offset, location.module, architecture != nullptr,
                    m_modules.factsAt(location, architecture, *m_paths)};
        return slot.facts;
    }

    bool findMapping(const ProcessImage& image, ProcessAddress address) {
        const std::optional<Mapping> mapping = image.find(address);
        if (mapping) {
            m_image = &image;
            m_mapping = *mapping;
        }
        return mapping.has_value();
    }

    ModuleRegistry& m_modules;
    const SearchPaths* m_paths = nullptr;
    std::vector<Slot> m_slots;
    const ProcessImage* m_image = nullptr;  // with m_mapping, the last hit: most frames are in their callee's module
    Mapping m_mapping;
};

}  // namespace ember
