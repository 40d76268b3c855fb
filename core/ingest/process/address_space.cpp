#include "core/ingest/process/address_space.h"

#include <bit>

namespace ember {
namespace {

std::vector<Mapping> overlay(const std::vector<Mapping>& newer, const std::vector<Mapping>& older) {
    std::vector<Mapping> merged;
    merged.reserve(newer.size() + older.size());
    auto below = older.begin();
    const auto showOlder = [&](ProcessAddress start, ProcessAddress end) {
        for (; below != older.end() && below->start < end; ++below) {
            if (const Mapping part = below->clippedTo(start, end); part.start < part.end)
                merged.push_back(part);
            if (below->end > end)
                break;  // more of it may show in the next gap
        }
    };
    ProcessAddress gapStart{};
    for (const Mapping& mapping : newer) {
        showOlder(gapStart, mapping.start);
        merged.push_back(mapping);
        gapStart = mapping.end;
    }
    showOlder(gapStart, ProcessAddress{UINT64_MAX});
    return merged;
}

}  // namespace

AddressSpace AddressSpace::with(const Mapping& mapping) const {
    Layer layer{{mapping}, m_top};
    while (layer.older && std::bit_width(layer.older->mappings.size()) <= std::bit_width(layer.mappings.size()))
        layer = {overlay(layer.mappings, layer.older->mappings), layer.older->older};
    AddressSpace space;
    space.m_top = std::make_shared<const Layer>(std::move(layer));
    return space;
}

std::optional<Mapping> AddressSpace::find(ProcessAddress address) const {
    ProcessAddress gapStart{};  // the gap around `address` in the newer layers
    ProcessAddress gapEnd{UINT64_MAX};
    for (const Layer* layer = m_top.get(); layer; layer = layer->older.get()) {
        const auto next = std::ranges::upper_bound(layer->mappings, address, {}, &Mapping::end);
        if (next != layer->mappings.end()) {
            if (next->contains(address))
                return next->clippedTo(gapStart, gapEnd);
            gapEnd = std::min(gapEnd, next->start);
        }
        if (next != layer->mappings.begin())
            gapStart = std::max(gapStart, std::prev(next)->end);
    }
    return std::nullopt;
}

std::optional<Mapping> AddressSpace::findAtOrBelow(ProcessAddress address) const {
    std::optional<ProcessAddress> nearest;
    for (const Layer* layer = m_top.get(); layer; layer = layer->older.get()) {
        const auto next = std::ranges::upper_bound(layer->mappings, address, {}, &Mapping::start);
        if (next != layer->mappings.begin())
            nearest = std::max(nearest.value_or(ProcessAddress{}),
                               std::min(address, ProcessAddress{raw(std::prev(next)->end) - 1}));
    }
    return nearest ? find(*nearest) : std::nullopt;
}

void AddressSpace::markModules(ModuleMarks& marks) const {
    for (const Layer* layer = m_top.get(); layer; layer = layer->older.get()) {
        for (const Mapping& mapping : layer->mappings)
            marks[mapping.first.module] = 1;
    }
}

}  // namespace ember
