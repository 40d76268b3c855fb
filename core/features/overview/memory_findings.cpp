#include "core/features/overview/memory_findings.h"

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

}  // namespace

std::vector<Finding> growthAndPeakOf(const Profile& profile, Progress& progress) {
    const MemoryUsage& usage = memoryUsageOf(profile, MemoryKind::Heap, progress);
    std::vector<Finding> found;
    if (usage.growth) {
        Finding growth = aboutOwner(FindingKind::HeapGrowth, profile, usage, usage.growth->owner, HeapMeasure::Leaked);
        growth.weight = usage.growth->bytes;
        growth.heap.duration = usage.growth->duration;
        found.push_back(growth);
    }
    if (const std::optional<MemoryOwnerId> owner = usage.largestIn(HeapMeasure::Peak))
        found.push_back(aboutOwner(FindingKind::HeapPeak, profile, usage, *owner, HeapMeasure::Peak));
    return found;
}

std::optional<Finding> churnOf(const Profile& profile, Weight inAllocator, Weight cpuTime, Progress& progress) {
    const MemoryUsage& usage = memoryUsageOf(profile, MemoryKind::Heap, progress);
    const std::optional<MemoryOwnerId> owner = usage.largestIn(HeapMeasure::Allocations);
    if (!owner || usage.total[HeapMeasure::Allocations].value < fewestChurningAllocations)
        return std::nullopt;
    Finding churn = aboutOwner(FindingKind::HeapChurn, profile, usage, *owner, HeapMeasure::Allocations);
    churn.weight = inAllocator;
    churn.heap.cpuTime = cpuTime;
    churn.heap.isTemporary = usage.amounts[*owner][HeapMeasure::Temporary].value > churn.heap.ofOwner / 2;
    return churn;
}

}  // namespace ember
