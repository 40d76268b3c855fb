#pragma once

#include "core/base/hash_map.h"
#include "core/query/cost_table.h"

namespace ember {

// What a row of a table stands for.
enum class Grouping : std::uint8_t { Function, Module, Thread, Process, Processor, File, Source };

// The id of a function, module, thread or source, or a CPU's number. A process goes by the id of its main thread, and a
// source file by that of its first function. No event or filter changes it.
enum class GroupId : std::uint32_t {};

// Whether frames make the groups, which then have a total cost apart from their self cost.
constexpr bool groupsFrames(Grouping grouping) {
    return grouping == Grouping::Function || grouping == Grouping::Module || grouping == Grouping::File;
}

// The thread that names each process: its main one, or the first where that was never seen.
using MainThreads = HashMap<ProcessKey, ThreadId>;
MainThreads mainThreads(const Table<ThreadId, Thread>& threads);

// Whether the recording knows enough to tell such groups apart.
bool canGroupBy(Grouping grouping, const Recording& recording, EventId event);

class Groups {
public:
    Groups(const Recording& recording, Grouping grouping);

    // As in cost_table.h. Samples that name no CPU give no rows by CPU.
    std::vector<CostRow<GroupId>> costs(const Selection& selection, const Costs& costs) const;
    // The same without total costs, in time that follows the samples and not the tree.
    std::vector<CostRow<GroupId>> selfCosts(const Selection& selection, const CallTree& tree) const;

    std::size_t count() const { return m_count; }
    GroupId groupAt(const CallTree& tree, NodeId node) const;  // where frames make the groups

private:
    Recording m_recording;
    Grouping m_grouping;
    std::vector<GroupId> m_groupOf;  // each function's, or each thread's
    std::size_t m_count = 0;
};

// The step that keeps or drops a group's samples. Functions have transforms instead, and source files nothing.
std::optional<FilterStep> stepFor(const Recording& recording, Grouping grouping, GroupId group, bool excludes);

}  // namespace ember
