#include "core/ingest/lost_callers.h"

#include "core/ingest/call_paths.h"
#include "core/jobs/workers.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace ember {
namespace {

// What is known of a location, as a callee and as a caller. It is read for every pair of adjacent frames.
struct LocationInfo {
    ModuleOffset offset{};
    ElfAddress function{};  // 0 if unknown
    ElfAddress called{};    // 0 if unknown, or known only by its name
    ModuleId module{};
    bool isUserCode = false;
    bool isCaller = false;
    bool knowsCallee = false;
    bool switchesStack = false;
    bool growsStack = false;
};

// Two neighbouring frames between which others may be missing.
struct Suspect {
    LocationId caller{};
    LocationId callee{};
    std::vector<LocationId> lost;  // outermost first
};

class Restorer {
public:
    Restorer(ModuleRegistry& modules, const SearchPaths& paths, int workers, bool hasOnlyFramePointers,
             bool hasLinkRegister)
        : m_modules(modules),
          m_paths(paths),
          m_searches(std::min(workers, maxWorkers)),
          m_hasOnlyFramePointers(hasOnlyFramePointers),
          m_hasLinkRegister(hasLinkRegister) {
        for (std::optional<CallPaths>& search : m_searches)
            search.emplace(modules, paths);
    }

    void examineLocations(const StackTable& stacks) {
        m_infos = Table<LocationId, LocationInfo>(m_modules.locationCount());
        std::vector<std::pair<ModuleOffset, LocationId>> inFiles;  // by module
        for (const ModuleId id : m_modules.ids()) {
            const bool isBinary = m_modules[id].module.isBinary();
            const bool isUserCode = isBinary || m_modules[id].module.isGenerated();
            const auto before = std::ssize(inFiles);
            for (const auto& [offset, info] : m_modules[id].hits) {
                m_infos[info.facts.location] = {.offset = offset, .module = id, .isUserCode = isUserCode};
                if (isBinary)
                    inFiles.emplace_back(offset, info.facts.location);
            }
            boost::sort::pdqsort_branchless(inFiles.begin() + before, inFiles.end(),
                                            [](const auto& a, const auto& b) { return a.first < b.first; });
        }
        for (const auto& row : std::span(stacks).subspan(1)) {
            if (row.parent != StackId::Empty)
                m_infos[stacks[row.parent].key].isCaller = true;
        }
        share(std::span(inFiles), [&](CallPaths& search, const auto& entry) {
            LocationInfo& info = m_infos[entry.second];
            if (CallGraph* graph = search.graphOf(info.module)) {
                info.function = graph->functionAt(info.offset).value_or(ElfAddress{});
                const CallGraph::Target called = info.isCaller ? graph->calleeAt(info.offset) : CallGraph::Target();
                info.called = called.function.value_or(ElfAddress{});
                info.knowsCallee = called.isKnown();
                info.switchesStack = graph->rules().switchesStack(info.offset);
                info.growsStack = info.switchesStack && graph->rules().at(info.offset)->growsStack;
            }
        });
    }

    bool isSuspect(LocationId callerId, LocationId calleeId) const {
        const LocationInfo& caller = m_infos[callerId];
        const LocationInfo& callee = m_infos[calleeId];
        return caller.isUserCode && callee.function != ElfAddress{} &&
               (caller.knowsCallee || m_hasOnlyFramePointers || callee.switchesStack) &&
               (caller.called != callee.function || caller.module != callee.module);
    }

    // Sorted so that callers of one function share its decoded code, and mostly the whole search.
    void findLostFrames(std::vector<Suspect>& suspects) {
        std::vector<std::pair<std::tuple<ModuleId, ElfAddress, ModuleId, ModuleOffset>, std::size_t>> order;
        order.reserve(suspects.size());
        for (const Suspect& suspect : suspects) {
            const LocationInfo& caller = m_infos[suspect.caller];
            const LocationInfo& callee = m_infos[suspect.callee];
            order.push_back({{caller.module, caller.called, callee.module, callee.offset}, order.size()});
        }
        boost::sort::pdqsort(order.begin(), order.end());
        share(std::span(order), [&](CallPaths& search, const auto& entry) {
            Suspect& suspect = suspects[entry.second];
            for (const Location frame : between(m_infos[suspect.caller], m_infos[suspect.callee], search))
                suspect.lost.push_back(
                    m_modules.factsAt(m_modules[frame.module], frame.offset, nullptr, m_paths).location);
        });
        parallelFor(int(m_searches.size()), m_searches.size(), [&](std::size_t index) { m_searches[index].reset(); });
    }

private:
    static constexpr int maxWorkers = 4;  // each reads the tables of a module for itself

    // Adjacent items share look-ups, so each worker takes consecutive ones.
    template <class Item, class Visit>
    void share(std::span<Item> items, Visit visit) {
        constexpr std::size_t runLength = 512;
        std::atomic<std::size_t> next = 0;
        parallelFor(int(m_searches.size()), m_searches.size(), [&](std::size_t index) {
            for (std::size_t first = 0; (first = next.fetch_add(runLength)) < items.size();) {
                for (Item& item : items.subspan(first, std::min(runLength, items.size() - first)))
                    visit(*m_searches[index], item);
            }
        });
    }

    // Nearly every Go function can call `morestack`, so its caller cannot be told from the code.
    std::vector<Location> between(const LocationInfo& caller, const LocationInfo& callee, CallPaths& search) const {
        const std::optional<bool> isSkipping = skipsCaller(callee, *search.graphOf(callee.module));
        std::vector<Location> frames;
        if (caller.knowsCallee) {
            frames = search.between(caller.module, search.graphOf(caller.module)->calleeAt(caller.offset),
                                    {callee.module, callee.function}, isSkipping.value_or(true) && !callee.growsStack);
        }
        if (callee.growsStack || (isSkipping.value_or(false) && (!caller.knowsCallee || search.leftAGap())))
            frames.emplace_back(ModuleRegistry::unknown, ModuleOffset{raw(FrameKind::SkippedCaller)});
        return frames;
    }

    // Whether a frame pointer chain skips the caller here; nothing if there is no rule.
    std::optional<bool> skipsCaller(const LocationInfo& info, CallGraph& graph) const {
        if (!m_hasOnlyFramePointers)
            return info.switchesStack;
        const FrameRule* rule = m_hasLinkRegister ? graph.rules().at(info.offset) : nullptr;
        if (rule && graph.architecture().returnsToLinkRegister(*rule))
            return false;
        return graph.rules().lacksFrameRecord(info.offset);
    }

    ModuleRegistry& m_modules;
    const SearchPaths& m_paths;
    std::vector<std::optional<CallPaths>> m_searches;  // one for each worker
    bool m_hasOnlyFramePointers;
    bool m_hasLinkRegister;
    Table<LocationId, LocationInfo> m_infos;
};

using Insertions = std::vector<std::pair<StackId, std::span<const LocationId>>>;  // above these rows, ascending

// The frames are kept in `suspects`. All else is freed on return, before the stacks are copied.
Insertions findInsertions(const StackTable& stacks, Restorer restorer, std::vector<Suspect>& suspects) {
    restorer.examineLocations(stacks);
    HashMap<std::pair<LocationId, LocationId>, std::uint32_t> indexOfPair;
    std::vector<std::pair<StackId, std::uint32_t>> suspectRows;
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(stacks.size())}) {
        const auto [parent, callee] = stacks[stack];
        if (parent == StackId::Empty || !restorer.isSuspect(stacks[parent].key, callee))
            continue;
        const auto [index, isNew] = indexOfPair.try_emplace({stacks[parent].key, callee}, suspects.size());
        if (isNew)
            suspects.push_back({stacks[parent].key, callee});
        suspectRows.emplace_back(stack, index->second);
    }
    restorer.findLostFrames(suspects);

    Insertions insertions;
    for (const auto& [stack, index] : suspectRows) {
        if (!suspects[index].lost.empty())
            insertions.emplace_back(stack, suspects[index].lost);
    }
    return insertions;
}

// The frames that are inserted among the joined ones are joined too.
void recountJoined(SampleTable& samples, const StackTable& before, const StackTable& after,
                   const Table<StackId, StackId>& newId) {
    if (samples.joined.empty())
        return;
    const auto depthsOf = [](const StackTable& stacks) {
        Table<StackId, std::uint32_t> depths(stacks.size());
        for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(stacks.size())})
            depths[stack] = depths[stacks[stack].parent] + 1;
        return depths;
    };
    const Table<StackId, std::uint32_t> oldDepths = depthsOf(before);
    const Table<StackId, std::uint32_t> newDepths = depthsOf(after);
    for (std::size_t row = 0; row < samples.size(); ++row) {
        StackId joined = samples.joined[row] > 0 ? samples.stack[row] : StackId::Empty;
        while (oldDepths[joined] > samples.joined[row])
            joined = before[joined].parent;
        samples.joined[row] = newDepths[newId[joined]];
    }
}

// Only a row whose location is inserted somewhere can be a duplicate, so the others need no look-up.
void insertFrames(const Insertions& insertions, std::size_t locationCount, Measurements& measurements) {
    const StackTable& stacks = measurements.stacks;
    Table<LocationId, std::uint8_t> isInserted(locationCount);
    std::size_t maxRows = stacks.size();
    for (const auto& [row, frames] : insertions) {
        for (const LocationId frame : frames)
            isInserted[frame] = 1;
        maxRows += frames.size();
    }
    StackTable rows;
    rows.reserve(maxRows);
    rows.add({});
    HashMap<std::pair<StackId, LocationId>, StackId> shared(maxRows - stacks.size());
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
        recountJoined(event.samples, stacks, rows, newId);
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
    if (!hasKind(StackKind::FramePointers) && !hasKind(StackKind::Dwarf))
        return;
    std::vector<Suspect> suspects;
    const Insertions insertions =
        findInsertions(measurements.stacks,
                       Restorer(modules, paths, workers,
                                !hasKind(StackKind::Dwarf) && !hasKind(StackKind::BranchRecords), hasLinkRegister),
                       suspects);
    if (!insertions.empty())
        insertFrames(insertions, modules.locationCount(), measurements);
}

}  // namespace ember
