#include "core/query/cost_table.h"

#include "core/query/cost_tally.h"

namespace ember {

std::vector<CostRow<FunctionId>> costByFunction(const Recording& recording, const Costs& costs) {
    return tallyFrames<FunctionId>(recording.functions().size(), costs,
                                   [&](NodeId node) { return costs.tree().function(node); });
}

std::vector<CostRow<ModuleId>> costByModule(const Recording& recording, const Costs& costs) {
    Table<FunctionId, ModuleId> moduleOf;
    for (const Function& function : recording.functions())
        moduleOf.add(function.module);
    return tallyFrames<ModuleId>(recording.modules().size(), costs,
                                 [&](NodeId node) { return moduleOf[codeAt(recording, costs.tree(), node)]; });
}

std::vector<CostRow<ThreadId>> costByThread(const Recording& recording, const Selection& selection) {
    return tallySamples<ThreadId>(recording.threads().size(), selection,
                                  [&](std::uint32_t row) { return selection.samples->thread[row]; });
}

}  // namespace ember
