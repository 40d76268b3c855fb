// Costs as the user's own code incurs them: what a library or the kernel spends goes to the own frame that called it.
#pragma once

#include "core/features/source/line_costs.h"
#include "core/query/neighbors.h"

namespace ember {

// The innermost own function on the path to each node of the profile's tree. Cached in the profile.
const Table<NodeId, std::optional<FunctionId>>& ownFunctionOfEachNode(const Profile& profile);

// By descending cost. `counts` chooses the nodes whose self cost is added up.
std::vector<FunctionCost> costByOwnFunction(const Profile& profile, const std::function<bool(NodeId)>& counts);

// The lines of all own functions, or of one, with that cost as their self cost, by which they descend.
std::vector<LineCost> costByOwnLine(const Profile& profile, std::optional<FunctionId> only, Progress& progress);

}  // namespace ember
