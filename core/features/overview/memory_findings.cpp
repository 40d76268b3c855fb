#include "core/features/overview/memory_findings.h"

#include "core/features/memory/allocator_code.h"
#include "core/features/memory/memory_usage.h"

namespace ember {
namespace {

constexpr Weight fewestChurningAllocations = 10'000;

Finding aboutOwner(FindingKind kind, const Profile& profile, const MemoryUsage& usage, MemoryOwnerId owner,
                   HeapMeasure measure) {
    return {.kind = kind,
            .weight = usage.amounts[owner][measure].value,
            .function = usage.owners[owner].function,
            .line = usage.owners[owner].line,
            .heap = HeapFacts{.event = usage.eventShowing(profile.recording(), owner, measure),
                              .ofOwner = usage.amounts[owner][measure].value,
                              .ofAll = usage.total[measure].value}};
}

std::optional<Finding> growthIn(const Profile& profile, const MemoryUsage& usage) {
    if (!usage.growth)
        return std::nullopt;
    const FindingKind kind = usage.kind == MemoryKind::Heap ? FindingKind::HeapGrowth : FindingKind::MappedGrowth;
    Finding growth = aboutOwner(kind, profile, usage, usage.growth->owner, HeapMeasure::Leaked);
    growth.weight = usage.growth->bytes;
    growth.heap.duration = usage.growth->duration;
    return growth;
}

std::optional<Finding> peakIn(const Profile& profile, const MemoryUsage& usage) {
    const std::optional<MemoryOwnerId> owner = usage.largestIn(HeapMeasure::Peak);
    const FindingKind kind = usage.kind == MemoryKind::Heap ? FindingKind::HeapPeak : FindingKind::MappedPeak;
    return owner ? std::optional(aboutOwner(kind, profile, usage, *owner, HeapMeasure::Peak)) : std::nullopt;
}

Selection samplesInAllocator(const Profile& cpu) {
    const CallTree& tree = cpu.tree();
    const Table<NodeId, bool> isInside = nodesInAllocator(cpu.recording(), tree);
    Selection selection = cpu.selection();
    std::erase_if(selection.rows,
                  [&](std::uint32_t row) { return !isInside[tree.nodeOf(selection.samples->stack[row])]; });
    return selection;
}

bool freesMostAtOnce(const MemoryUsage& usage, const MemoryOwner& owner) {
    const auto found = std::ranges::find(usage.owners, owner);
    if (found == usage.owners.end())
        return false;
    const MemoryAmounts& amounts = usage.amounts[MemoryOwnerId(found - usage.owners.begin())];
    return amounts[HeapMeasure::Temporary].value > amounts[HeapMeasure::Allocations].value / 2;
}

}  // namespace

std::vector<Finding> growthAndPeakOf(const Profile& profile, Progress& progress) {
    const MemoryUsage& shown = memoryUsageOf(profile, memoryKindOf(profile), progress);
    std::vector candidates{growthIn(profile, shown), peakIn(profile, shown)};
    if (hasMappingsBesideHeap(profile.recording())) {
        const MemoryUsage& other =
            memoryUsageOf(profile, shown.kind == MemoryKind::Heap ? MemoryKind::Mapped : MemoryKind::Heap, progress);
        candidates.insert(candidates.begin() + 1, growthIn(profile, other));
        if (other.total[HeapMeasure::Peak].value > shown.total[HeapMeasure::Peak].value)
            candidates.push_back(peakIn(profile, other));
    }
    std::vector<Finding> found;
    for (const std::optional<Finding>& finding : candidates) {
        if (finding)
            found.push_back(*finding);
    }
    return found;
}

std::optional<Finding> churnOf(const Profile& profile, const Profile& cpu, Progress& progress) {
    const MemoryUsage& usage = memoryUsageOf(profile, MemoryKind::Heap, progress);
    const Selection samples = samplesInAllocator(cpu);
    if (usage.total[HeapMeasure::Allocations].value < fewestChurningAllocations || samples.rows.empty())
        return std::nullopt;
    const MemoryOwners owners = ownersOf(cpu, std::array{&samples}, progress);
    Table<MemoryOwnerId, Weight> times(owners.all.size());
    Weight all = 0;
    for (const std::uint32_t row : samples.rows) {
        times[owners.ofStack[samples.samples->stack[row]]] += samples.samples->weight[row];
        all += samples.samples->weight[row];
    }
    const auto longest = std::ranges::max_element(times);
    const MemoryOwner& owner = owners.all[MemoryOwnerId(longest - times.begin())];
    return Finding{.kind = FindingKind::HeapChurn,
                   .weight = all,
                   .function = owner.function,
                   .line = owner.line,
                   .heap = {.event = cpu.filter().event,
                            .ofOwner = *longest,
                            .ofAll = all,
                            .cpuTime = cpu.costs().all(),
                            .isTemporary = freesMostAtOnce(usage, owner)}};
}

}  // namespace ember
