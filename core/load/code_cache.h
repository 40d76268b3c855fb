#pragma once

#include "core/load/module_registry.h"
#include "core/process/process_tracker.h"

namespace ember {

// One worker's memory of the places that it has met, so that it seldom takes a lock of the registry.
// This is the innermost loop of loading: it runs for every frame of every sample.
class CodeCache {
public:
    explicit CodeCache(ModuleRegistry& registry) : m_registry(registry), m_slots(std::size_t{1} << slotBits) {}

    void setPaths(const SearchPaths& paths) { m_paths = &paths; }

    // With an architecture, the facts include the frame rule.
    const CodeFacts& inUserCode(const ProcessImage& image, ProcessAddress address,
                                const Architecture* architecture = nullptr) {
        return factsAt(image, address, architecture ? Query::UserRule : Query::User, architecture);
    }
    LocationId inKernel(const ProcessImage& image, ProcessAddress address) {
        return factsAt(image, address, Query::Kernel, nullptr).location;
    }
    LocationId of(Gap gap);
    LocationId ofUnmapped(ProcessAddress address);  // where it matters which address it was

private:
    static constexpr unsigned slotBits = 15;

    enum class Query : std::uint8_t { User, UserRule, Kernel };

    struct Slot {
        ProcessAddress address{};
        std::uintptr_t imageAndQuery = 0;  // the image's alignment leaves room for the query
        CodeFacts facts;
    };

    const CodeFacts& factsAt(const ProcessImage& image, ProcessAddress address, Query query,
                             const Architecture* architecture) {
        constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;
        const std::uintptr_t key = reinterpret_cast<std::uintptr_t>(&image) + raw(query);
        Slot& slot = m_slots[((raw(address) ^ (key << 16U)) * goldenRatio) >> (64 - slotBits)];
        if (slot.address != address || slot.imageAndQuery != key) [[unlikely]]
            slot = {address, key, lookUp(image, address, query, architecture)};
        return slot.facts;
    }

    CodeFacts lookUp(const ProcessImage& image, ProcessAddress address, Query query, const Architecture* architecture);
    CodeFacts lookUp(Location location, const Architecture* architecture);

    ModuleRegistry& m_registry;
    const SearchPaths* m_paths = nullptr;
    std::vector<Slot> m_slots;
    HashMap<ModuleId, LoadingModule*> m_modules;
    std::array<std::optional<LocationId>, raw(Gap::Guest) + 1> m_gaps;
};

}  // namespace ember
