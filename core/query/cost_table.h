#pragma once

#include "core/query/costs.h"

namespace ember {

template <class Id>
struct CostRow {
    Id id{};
    Weight self = 0;
    Weight total = 0;           // recursion counts once
    std::uint64_t samples = 0;  // the number behind `self`

    bool operator==(const CostRow&) const = default;
};

// A row for each item with any cost, by descending self, then total, then by id. `costs` must be measured by period.
std::vector<CostRow<FunctionId>> costByFunction(const Recording& recording, const Costs& costs);
std::vector<CostRow<ModuleId>> costByModule(const Recording& recording, const Costs& costs);
std::vector<CostRow<ThreadId>> costByThread(const Recording& recording, const Selection& selection);

}  // namespace ember
