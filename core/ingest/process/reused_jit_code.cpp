#include "core/ingest/process/reused_jit_code.h"

#include <set>

namespace ember {

void countReusedJitCode(const Table<ModuleId, LoadingModule*>& modules, Measurements& measurements) {
    std::set<Location> reused;
    for (const ModuleId module : modules.ids()) {
        for (const ModuleOffset offset : modules[module]->reusedOffsets)
            reused.insert({module, offset});
    }
    if (reused.empty())
        return;
    Table<LocationId, std::uint8_t> isReused;
    for (const Location& location : measurements.locations)
        isReused.add(reused.contains(location) ? 1 : 0);
    Table<StackId, std::uint8_t> hasReused(measurements.stacks.size());
    for (const StackId stack : IdRange<StackId>{StackId{1}, StackId(hasReused.size())})
        hasReused[stack] = hasReused[measurements.stacks[stack].parent] | isReused[measurements.stacks[stack].key];
    for (const Event& event : measurements.events) {
        if (!event.isDerived) {
            measurements.anomalies.count(
                Anomaly::ReusedJitCode,
                std::ranges::count_if(event.samples.stack, [&](StackId stack) { return hasReused[stack] != 0; }));
        }
    }
}

}  // namespace ember
