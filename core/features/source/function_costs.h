#pragma once

#include "core/features/source/weighted_stacks.h"
#include "core/query/neighbors.h"

#include <functional>
#include <map>

namespace ember {

// The cost of a line or an instruction.
struct CodeCost {
    std::vector<Cost>
        byEvent;  // for FunctionCosts::events, then the first's variance if it is estimated; empty if all are 0
    std::vector<FunctionCost> callees;  // in the first event, heaviest first

    Cost in(std::size_t column) const { return byEvent.empty() ? Cost() : byEvent[column]; }
};

// Splits the cost of one function, in all its copies and in all events. It must not outlive the recording or the tree.
class FunctionCosts {
public:
    using Key = std::uint64_t;

    struct EventStacks {
        WeightedStacks stacks;
        std::vector<std::uint32_t> rows;  // those that can add to the function's cost, in order
    };

    FunctionCosts(const Recording& recording, Filter filter, const CallTree& tree, FunctionId function);

    const Recording& recording() const { return stacks().recording(); }
    FunctionId function() const { return m_function; }
    // The filter's event, then the others in which the function has any cost.
    const std::vector<EventId>& events() const { return m_events; }
    const WeightedStacks& stacks() const { return m_stacks.front().stacks; }
    const Table<LocationId, bool>& locations() const { return m_holds; }  // those whose inline chain has it
    // A merged recording may have the function in several builds, of which one is disassembled.
    bool isInOwnModule(LocationId location) const {
        return m_holds[location] &&
               recording().locations()[location].module == recording().functions()[m_function].module;
    }

    // A function that is inlined here is a callee.
    std::map<Key, CodeCost> byFrame(const std::function<Key(Frame)>& keyOf) const;
    // Self cost is all that was sampled at the location, including inlined callees.
    std::map<Key, CodeCost> byLocation(const std::function<Key(LocationId)>& keyOf) const;

private:
    EventStacks withOwnRows(WeightedStacks stacks) const;

    FunctionId m_function;
    Table<LocationId, bool> m_holds;
    std::vector<EventId> m_events;
    std::vector<EventStacks> m_stacks;
};

}  // namespace ember
