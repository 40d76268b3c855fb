#include "core/load/lost_callers.h"

#include "core/jobs/workers.h"
#include "core/load/call_paths.h"

namespace ember {
namespace {

// What is known of a location, as a callee and as a caller.
struct Place {
    Location location;
    std::optional<ElfAddress> function;
    CallGraph::Target called;
    bool isUserCode = false;
    bool hasTriedRule = false;
    std::optional<bool> skipsCaller;  // whether a chain of frame pointers does; nothing if no rule tells
};

class Restorer {
public:
    Restorer(ModuleRegistry& modules, const SearchPaths& paths, bool hasOnlyFramePointers, bool hasLinkRegister)
        : m_modules(modules),
          m_paths(paths),
          m_calls(modules, paths),
          m_hasOnlyFramePointers(hasOnlyFramePointers),
          m_hasLinkRegister(hasLinkRegister) {}

    void examinePlaces(const StackTable& stacks, int workers) {
        m_places = Table<LocationId, Place>(m_modules.locationCount());
        Table<LocationId, std::uint8_t> isCaller(m_places.size());
        for (const auto& row : std::span(stacks).subspan(1))
            isCaller[stacks[row.parent].key] |= std::uint8_t{row.parent != StackId::Empty};

        std::vector<LoadingModule*> hit;
        for (const ModuleId id : m_modules.ids()) {
            LoadingModule& entry = m_modules[id];
            const ModuleKind kind = entry.module.kind;
            for (const auto& [offset, place] : entry.places)
                m_places[place.facts.location] = {.location = {id, offset},
                                                  .isUserCode = kind == ModuleKind::File || kind == ModuleKind::Jit};
            if (kind == ModuleKind::File && !entry.places.empty())
                hit.push_back(&entry);
        }
        std::ranges::stable_sort(hit, std::greater(), [](const LoadingModule* entry) { return entry->places.size(); });
        parallelFor(workers, hit.size(), [&](std::size_t index) { hit[index]->readSymbols(m_paths); });
        std::vector<CallGraph*> graphs(hit.size());
        std::ranges::transform(hit, graphs.begin(),
                               [&](const LoadingModule* entry) { return m_calls.graphOf(entry->id); });
        parallelFor(workers, hit.size(), [&](std::size_t index) {
            if (graphs[index])
                examine(*hit[index], *graphs[index], isCaller);
        });
    }

    // Outermost first.
    std::span<const LocationId> between(LocationId callerId, LocationId calleeId) {
        const Place& caller = m_places[callerId];
        Place& callee = m_places[calleeId];
        if (!caller.isUserCode || !callee.function ||
            (caller.called.function == callee.function && caller.location.module == callee.location.module))
            return {};
        if (!caller.called.isKnown())
            return skipsCaller(callee).value_or(false) ? gap() : std::span<const LocationId>();

        const bool mayHaveCalls = m_hasOnlyFramePointers && skipsCaller(callee).value_or(true);
        const CallPaths::Node goal{callee.location.module, *callee.function};
        const auto [path, isNew] = m_known.try_emplace({callerId, goal.module, goal.start, mayHaveCalls});
        for (const Location frame : isNew ? m_calls.between(caller.location.module, caller.called, goal, mayHaveCalls)
                                          : std::vector<Location>())
            path->second.push_back(idOf(frame));
        return path->second;
    }

private:
    // In order, since neighbours share what is looked up.
    void examine(const LoadingModule& entry, CallGraph& graph, const Table<LocationId, std::uint8_t>& isCaller) {
        std::vector<std::pair<ModuleOffset, LocationId>> places;
        places.reserve(entry.places.size());
        for (const auto& [offset, place] : entry.places)
            places.emplace_back(offset, place.facts.location);
        std::ranges::sort(places);
        for (const auto& [offset, id] : places) {
            m_places[id].function = graph.functionAt(offset);
            if (isCaller[id])
                m_places[id].called = graph.calleeAt(offset);
        }
    }

    std::optional<bool> skipsCaller(Place& place) {
        if (!m_hasOnlyFramePointers)
            return false;
        if (!std::exchange(place.hasTriedRule, true)) {
            CallGraph& graph = *m_calls.graphOf(place.location.module);
            if (const FrameRule* rule = graph.ruleAt(place.location.offset))
                place.skipsCaller = graph.architecture().lacksFrameRecord(*rule) &&
                                    !(m_hasLinkRegister && graph.architecture().returnsToLinkRegister(*rule));
        }
        return place.skipsCaller;
    }

    std::span<const LocationId> gap() {
        if (m_gap.empty())
            m_gap.push_back(idOf({ModuleRegistry::unknown, ModuleOffset{raw(Gap::SkippedCaller)}}));
        return m_gap;
    }

    LocationId idOf(Location location) {
        return m_modules.factsAt(m_modules[location.module], location.offset, nullptr, m_paths).location;
    }

    ModuleRegistry& m_modules;
    const SearchPaths& m_paths;
    CallPaths m_calls;
    bool m_hasOnlyFramePointers;
    bool m_hasLinkRegister;
    Table<LocationId, Place> m_places;
    HashMap<std::tuple<LocationId, ModuleId, ElfAddress, bool>, std::vector<LocationId>> m_known;
    std::vector<LocationId> m_gap;
};

}  // namespace

void restoreLostCallers(Measurements& measurements, ModuleRegistry& modules, const SearchPaths& paths,
                        bool hasLinkRegister, int workers) {
    const auto hasKind = [&](StackKind kind) {
        return std::ranges::any_of(measurements.events, [&](const Event& event) {
            return event.stackKind == kind && event.samples.size() > 0;
        });
    };
    const bool hasFramePointers = hasKind(StackKind::FramePointers);
    if (!hasFramePointers && !hasKind(StackKind::Dwarf))
        return;
    const StackTable& stacks = measurements.stacks;
    Restorer restorer(modules, paths,
                      hasFramePointers && !hasKind(StackKind::Dwarf) && !hasKind(StackKind::BranchRecords),
                      hasLinkRegister);
    restorer.examinePlaces(stacks, workers);

    PrefixTreeBuilder<StackId, LocationId> restored;
    Table<StackId, StackId> newId(stacks.size());
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(stacks.size())}) {
        const auto [parent, location] = stacks[stack];
        StackId caller = newId[parent];
        if (parent != StackId::Empty) {
            for (const LocationId lost : restorer.between(stacks[parent].key, location))
                caller = restored.child(caller, lost);
        }
        newId[stack] = restored.child(caller, location);
    }
    for (Event& event : measurements.events) {
        for (StackId& stack : event.samples.stack)
            stack = newId[stack];
    }
    measurements.stacks = std::move(restored).finish();
}

}  // namespace ember
