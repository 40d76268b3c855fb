#pragma once

#include "core/base/hash_map.h"
#include "core/query/cost_table.h"

namespace ember {

// What a table's rows are grouped by.
enum class Grouping : std::uint8_t { Function, Module, Thread, Process, Processor, File, Source, Label, Template };

// The id of a function, module, thread, source or label, or a CPU's number. A process goes by the id of its main
// thread, and a source file or a template by that of its first function. No event or filter changes it.
enum class GroupId : std::uint32_t {};

// By label, a sample counts for each of its labels. Null for the last group, which has the samples without any.
const Label* labelOfGroup(const Recording& recording, GroupId group);

// Whether it groups frames, not samples. Only then does total cost differ from self cost.
constexpr bool groupsFrames(Grouping grouping) {
    return grouping == Grouping::Function || grouping == Grouping::Module || grouping == Grouping::File ||
           grouping == Grouping::Template;
}

// Whether a row is a function. By template, it is one function for all instances of a template in a module.
constexpr bool groupsFunctions(Grouping grouping) {
    return grouping == Grouping::Function || grouping == Grouping::Template;
}

// Each process's main thread, or its first if the main thread was never seen.
using MainThreads = HashMap<ProcessKey, ThreadId>;
MainThreads mainThreads(const Table<ThreadId, Thread>& threads);

// Whether the recording knows enough to tell such groups apart.
bool canGroupBy(Grouping grouping, const Recording& recording, EventId event);

class Groups {
public:
    Groups(const Recording& recording, Grouping grouping);

    // As in cost_table.h. Samples that name no CPU give no rows by CPU.
    std::vector<CostRow<GroupId>> costs(const Selection& selection, const Costs& costs) const;
    // The same without total costs, in time proportional to the samples, not to the tree.
    std::vector<CostRow<GroupId>> selfCosts(const Selection& selection, const CallTree& tree) const;

    std::size_t count() const { return m_count; }
    GroupId groupAt(const CallTree& tree, NodeId node) const;                           // only if `groupsFrames`
    GroupId groupOf(FunctionId function) const { return m_groupOf[raw(function)]; }     // likewise
    Table<GroupId, bool> holdingAnyOf(const Table<FunctionId, bool>& functions) const;  // likewise

private:
    Recording m_recording;
    Grouping m_grouping;
    std::vector<GroupId> m_groupOf;  // each function's, or each thread's
    std::size_t m_count = 0;
};

// The filter step that keeps or excludes a group's samples. There is none for functions and source files.
std::optional<FilterStep> stepFor(const Recording& recording, Grouping grouping, GroupId group, bool excludes);

}  // namespace ember
