#pragma once

#include "core/ingest/process/module_registry.h"
#include "core/ingest/process/process_tracker.h"

namespace ember {

// One worker's cache of the addresses that it has seen, so that it seldom locks the registry. This is the innermost
// loop of loading: it runs for every frame of every sample.
class CodeCache {
public:
    enum class Load : std::uint8_t { Heavy, Light };

    explicit CodeCache(ModuleRegistry& registry, Load load = Load::Heavy);

    void setPaths(const SearchPaths& paths) { m_paths = &paths; }

    const CodeFacts& inUserCode(const ProcessImage& image, ProcessAddress address) {
        return factsAt(image, address, Query::User, nullptr);
    }
    // The facts include the frame rule. A stack address mostly holds the same frame as in an earlier sample. Keyed by
    // that address, the look-up need not wait for the return address, so the CPU runs many frames ahead.
    const CodeFacts& inFrame(const ProcessImage& image, ProcessAddress address, std::uint64_t stackPointer,
                             const Architecture& architecture) {
        const std::uintptr_t key = keyOf(image, Query::UserRule);
        Slot& slot = m_frames[stackPointer / 16 % m_frames.size()];
        if (slot.address != address || slot.imageAndQuery != key)
            slot = {address, key, factsAt(image, address, Query::UserRule, &architecture)};
        return slot.facts;
    }
    LocationId inKernel(const ProcessImage& image, ProcessAddress address) {
        return factsAt(image, address, Query::Kernel, nullptr).location;
    }
    [[gnu::always_inline]] void prefetchUserCode(const ProcessImage& image, ProcessAddress address) {
        __builtin_prefetch(&slotOf(address, keyOf(image, Query::User)));
    }
    LocationId of(FrameKind gap);
    LocationId ofUnmapped(ProcessAddress address);  // keeps the address itself

private:
    static constexpr unsigned slotBits = 16;

    enum class Query : std::uint8_t { User, UserRule, Kernel };

    struct alignas(32) Slot {
        ProcessAddress address{};
        std::uintptr_t imageAndQuery = 0;  // the image's alignment leaves room for the query
        CodeFacts facts;
    };

    using Slots = std::array<Slot, std::size_t{1} << slotBits>;

    static std::uintptr_t keyOf(const ProcessImage& image, Query query) {
        return reinterpret_cast<std::uintptr_t>(&image) + raw(query);
    }

    Slot& slotOf(ProcessAddress address, std::uintptr_t key) {
        constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;
        return (*m_slots)[((raw(address) ^ (key << 16U)) * goldenRatio) >> (64 - slotBits)];
    }

    [[gnu::always_inline]] const CodeFacts& factsAt(const ProcessImage& image, ProcessAddress address, Query query,
                                                    const Architecture* architecture) {
        const std::uintptr_t key = keyOf(image, query);
        Slot& slot = slotOf(address, key);
        if (slot.address != address || slot.imageAndQuery != key) [[unlikely]]
            slot = {address, key, lookUp(image, address, query, architecture)};
        return slot.facts;
    }

    CodeFacts lookUp(const ProcessImage& image, ProcessAddress address, Query query, const Architecture* architecture);
    CodeFacts lookUp(Location location, const Architecture* architecture);

    ModuleRegistry& m_registry;
    const SearchPaths* m_paths = nullptr;
    std::shared_ptr<Slots> m_slots;  // never shared in fact, but a worker's function must be copyable
    std::array<Slot, 1024> m_frames{};
    HashMap<ModuleId, LoadingModule*> m_modules;
    std::array<std::optional<LocationId>, raw(FrameKind::Guest) + 1> m_gaps;
};

}  // namespace ember
