#pragma once

#include "core/base/table.h"
#include "core/model/module.h"

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

namespace ember {

// A range of addresses, backed by part of a module.
struct Mapping {
    ProcessAddress start{};
    ProcessAddress end{};
    Location first;  // what lies at `start`

    static Mapping of(ProcessAddress start, std::uint64_t length, Location first) {
        return {start, ProcessAddress{raw(start) + std::min(length, ~raw(start))}, first};
    }

    // If nothing is left, the result's end is not after its start.
    Mapping clippedTo(ProcessAddress from, ProcessAddress to) const {
        from = std::max(from, start);
        return {from, std::min(to, end), locationOf(from)};
    }
    bool contains(ProcessAddress address) const { return start <= address && address < end; }
    Location locationOf(ProcessAddress address) const {
        return {first.module, ModuleOffset{raw(first.offset) + (raw(address) - raw(start))}};
    }
};

using ModuleMarks = Table<ModuleId, std::uint8_t>;

// The code mappings of one process at one moment. It is immutable, so workers read it without locks, a fork shares it,
// and every earlier state stays valid for the samples of its time. It is a stack of sorted layers, where newer ones
// hide older ones. Layers merge like the carries of a binary counter, so n mappings make log n layers, and all n states
// together take n log n space.
class AddressSpace {
public:
    // Unmapping is never recorded: a new mapping simply hides whatever it overlaps.
    AddressSpace with(const Mapping& mapping) const;

    // The part of a mapping that is visible around `address`.
    std::optional<Mapping> find(ProcessAddress address) const;
    // Like `find`, but falls back to the nearest mapping below.
    std::optional<Mapping> findAtOrBelow(ProcessAddress address) const;
    // Includes the modules of hidden mappings.
    void markModules(ModuleMarks& marks) const;

private:
    struct Layer {
        std::vector<Mapping> mappings;  // sorted and disjoint
        std::shared_ptr<const Layer> older;
    };

    std::shared_ptr<const Layer> m_top;
};

}  // namespace ember
