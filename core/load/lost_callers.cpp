#include "core/load/lost_callers.h"

#include "core/jobs/workers.h"
#include "core/load/call_paths.h"

namespace ember {
namespace {

// What is known of a location, as a callee and as a caller. Every pair of frames looks at two of these.
struct Place {
    enum class Record : std::uint8_t { NotLookedUp, Unknown, Present, Absent };  // of a chain of frame pointers

    ModuleOffset offset{};
    ElfAddress function{};  // 0 if unknown
    ElfAddress called{};    // 0 if unknown, or known only by its name
    ModuleId module{};
    bool isUserCode = false;
    bool knowsCallee = false;
    Record record = Record::NotLookedUp;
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
                m_places[place.facts.location] = {
                    .offset = offset, .module = id, .isUserCode = kind == ModuleKind::File || kind == ModuleKind::Jit};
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

    // Outermost first. It stays in place.
    std::span<const LocationId> between(LocationId callerId, LocationId calleeId) {
        const Place& caller = m_places[callerId];
        Place& callee = m_places[calleeId];
        if (!caller.isUserCode || callee.function == ElfAddress{} ||
            (caller.called == callee.function && caller.module == callee.module))
            return {};
        if (!caller.knowsCallee)
            return recordOf(callee) == Place::Record::Absent ? gap() : std::span<const LocationId>();

        // Callers of one function share the search.
        const bool mayHaveCalls = recordOf(callee) != Place::Record::Present;
        const std::uint64_t start = caller.called != ElfAddress{} ? raw(caller.called) : ~raw(caller.offset);
        const auto [path, isNew] =
            m_known.try_emplace({caller.module, start, callee.module, callee.function, mayHaveCalls});
        if (isNew) {
            const CallGraph::Target called = m_calls.graphOf(caller.module)->calleeAt(caller.offset);
            for (const Location frame :
                 m_calls.between(caller.module, called, {callee.module, callee.function}, mayHaveCalls))
                path->second.push_back(idOf(frame));
        }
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
            Place& place = m_places[id];
            place.function = graph.functionAt(offset).value_or(ElfAddress{});
            const CallGraph::Target called = isCaller[id] ? graph.calleeAt(offset) : CallGraph::Target();
            place.called = called.function.value_or(ElfAddress{});
            place.knowsCallee = called.isKnown();
        }
        entry.files->binary->releaseCode();
    }

    Place::Record recordOf(Place& place) {
        using enum Place::Record;
        if (!m_hasOnlyFramePointers)
            return Present;
        if (place.record == NotLookedUp) {
            CallGraph& graph = *m_calls.graphOf(place.module);
            const Architecture& architecture = graph.architecture();
            const FrameRule* rule = graph.ruleAt(place.offset);
            if (!rule)
                return place.record = Unknown;
            const bool isMadeUpFor = m_hasLinkRegister && architecture.returnsToLinkRegister(*rule);
            place.record = architecture.lacksFrameRecord(*rule) && !isMadeUpFor ? Absent : Present;
        }
        return place.record;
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
    HashMap<std::tuple<ModuleId, std::uint64_t, ModuleId, ElfAddress, bool>, std::vector<LocationId>> m_known;
    std::vector<LocationId> m_gap;
};

using Insertions = std::vector<std::pair<StackId, std::span<const LocationId>>>;  // above these rows, ascending

// Only a row with a location that is inserted somewhere can come about twice, so the others need no look-up.
void insertFrames(const Insertions& insertions, std::size_t locationCount, Measurements& measurements) {
    const StackTable& stacks = measurements.stacks;
    Table<LocationId, std::uint8_t> isInserted(locationCount);
    std::size_t mostRows = stacks.size();
    for (const auto& [row, frames] : insertions) {
        for (const LocationId frame : frames)
            isInserted[frame] = 1;
        mostRows += frames.size();
    }
    StackTable rows;
    rows.reserve(mostRows);
    rows.add({});
    HashMap<std::pair<StackId, LocationId>, StackId> shared;
    const auto child = [&](StackId parent, LocationId location) {
        const auto next = StackId(rows.size());
        const StackId row = isInserted[location] ? shared.try_emplace({parent, location}, next).first->second : next;
        return row == next ? rows.add({parent, location}) : row;
    };

    Table<StackId, StackId> newId(stacks.size());
    auto insertion = insertions.begin();
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(stacks.size())}) {
        StackId caller = newId[stacks[stack].parent];
        if (insertion != insertions.end() && insertion->first == stack) {
            for (const LocationId frame : (insertion++)->second)
                caller = child(caller, frame);
        }
        newId[stack] = child(caller, stacks[stack].key);
    }
    for (Event& event : measurements.events) {
        for (StackId& stack : event.samples.stack)
            stack = newId[stack];
    }
    measurements.stacks = std::move(rows);
}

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

    Insertions insertions;
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(stacks.size())}) {
        const auto [parent, location] = stacks[stack];
        if (parent == StackId::Empty)
            continue;
        if (const std::span<const LocationId> lost = restorer.between(stacks[parent].key, location); !lost.empty())
            insertions.emplace_back(stack, lost);
    }
    if (!insertions.empty())
        insertFrames(insertions, modules.locationCount(), measurements);
}

}  // namespace ember
