#include "core/query/grouping.h"

#include "core/accesses/data_place.h"
#include "core/query/cost_tally.h"
#include "core/table/short_names.h"

namespace ember {
namespace {

template <class Id, class Row, class GroupOf>
std::vector<GroupId> groupEach(const Table<Id, Row>& table, GroupOf groupOf) {
    std::vector<GroupId> groups;
    groups.reserve(table.size());
    for (const Id id : table.ids())
        groups.push_back(GroupId{raw(groupOf(id))});
    return groups;
}

// Rows of one thread that differ only in name are grouped under the last.
std::vector<GroupId> groupByThread(const Table<ThreadId, Thread>& threads) {
    std::vector<GroupId> groups = groupEach(threads, std::identity());
    for (std::size_t row = threads.size(); row-- > 0;) {
        const Thread& thread = threads[ThreadId(row)];
        if (thread.previous && threads[*thread.previous].program == thread.program)
            groups[raw(*thread.previous)] = groups[row];
    }
    return groups;
}

std::vector<GroupId> groupByProcess(const Table<ThreadId, Thread>& threads) {
    const MainThreads main = mainThreads(threads);
    return groupEach(threads, [&](ThreadId id) { return main.at(threads[id].process()); });
}

std::vector<GroupId> groupByFile(const Table<FunctionId, Function>& functions) {
    HashMap<std::string_view, FunctionId> first;
    return groupEach(functions, [&](FunctionId id) { return first.try_emplace(functions[id].file, id).first->second; });
}

std::vector<GroupId> groupByTemplate(const Table<FunctionId, Function>& functions) {
    HashMap<std::pair<ModuleId, std::string>, FunctionId> first;
    return groupEach(functions, [&](FunctionId id) {
        std::string name = templateNameOf(functions[id].name);
        return name.empty() ? id : first.try_emplace({functions[id].module, std::move(name)}, id).first->second;
    });
}

std::vector<GroupId> groupsOf(const Recording& recording, Grouping grouping) {
    const auto& functions = recording.functions();
    switch (grouping) {
    case Grouping::Function:
        return groupEach(functions, std::identity());
    case Grouping::Module:
        return groupEach(functions, [&](FunctionId id) { return functions[id].module; });
    case Grouping::File:
        return groupByFile(functions);
    case Grouping::Template:
        return groupByTemplate(functions);
    case Grouping::Thread:
        return groupByThread(recording.threads());
    case Grouping::Process:
        return groupByProcess(recording.threads());
    case Grouping::Source:
        return groupEach(recording.threads(), [&](ThreadId id) { return recording.threads()[id].source; });
    case Grouping::Processor:
    case Grouping::Label:
        break;
    }
    return {};
}

std::vector<CostRow<GroupId>> costsByLabel(const Labels& labels, const Selection& selection) {
    Table<GroupId, CostRow<GroupId>> table(labels.all.size() + 1);
    const LabelSet unlabelled{LabelId(labels.all.size())};
    const auto setOf = [&](std::uint32_t row) { return selection.samples->labelsAt(row); };
    for (const CostRow<LabelSetId>& set : tallySamples<LabelSetId>(labels.sets.size(), selection, setOf)) {
        for (const LabelId label : labels.sets[set.id].empty() ? unlabelled : labels.sets[set.id]) {
            if (raw(label) < labels.all.size() && isPlaceDetail(labels.all[label]))
                continue;
            CostRow<GroupId>& cost = table[GroupId{raw(label)}];
            cost.self += set.self;
            cost.total = cost.self;
            cost.samples += set.samples;
        }
    }
    return hottestFirst(table);
}

}  // namespace

const Label* labelOfGroup(const Recording& recording, GroupId group) {
    const Table<LabelId, Label>& labels = recording.labels().all;
    return raw(group) < labels.size() ? &labels[LabelId{raw(group)}] : nullptr;
}

MainThreads mainThreads(const Table<ThreadId, Thread>& threads) {
    MainThreads main;
    for (const ThreadId id : threads.ids()) {
        ThreadId& chosen = main.try_emplace(threads[id].process(), id).first->second;
        if (threads[id].tid == threads[id].pid)
            chosen = id;
    }
    return main;
}

bool canGroupBy(Grouping grouping, const Recording& recording, EventId event) {
    const auto& threads = recording.threads();
    switch (grouping) {
    case Grouping::Module:
        return std::ranges::any_of(recording.modules(), [](const Module& module) { return module.hasCode(); });
    case Grouping::Thread:
        return threads.size() > 1;
    case Grouping::Process:
        return std::ranges::adjacent_find(threads, std::not_equal_to(), &Thread::process) != threads.end();
    case Grouping::Processor:
        return !recording.events()[event].samples.cpu.empty();
    case Grouping::File:
        return !std::ranges::all_of(recording.functions(), &std::string::empty, &Function::file);
    case Grouping::Source:
        return !recording.sources().empty();
    case Grouping::Label:
        return !recording.events()[event].samples.labels.empty();
    case Grouping::Template:
        return std::ranges::any_of(recording.functions(),
                                   [](const Function& function) { return !templateNameOf(function.name).empty(); });
    case Grouping::Function:
        break;
    }
    return true;
}

Groups::Groups(const Recording& recording, Grouping grouping)
    : m_recording(recording), m_grouping(grouping), m_groupOf(groupsOf(recording, grouping)) {
    if (grouping == Grouping::Label)
        m_count = recording.labels().all.size() + 1;
    else if (!m_groupOf.empty())
        m_count = raw(std::ranges::max(m_groupOf)) + 1;
}

std::vector<CostRow<GroupId>> Groups::costs(const Selection& selection, const Costs& costs) const {
    if (!groupsFrames(m_grouping))
        return selfCosts(selection, costs.tree());
    return tallyFrames<GroupId>(m_count, costs, [&](NodeId node) { return groupAt(costs.tree(), node); });
}

GroupId Groups::groupAt(const CallTree& tree, NodeId node) const {
    return groupOf(groupsFunctions(m_grouping) ? tree.function(node) : codeAt(m_recording, tree, node));
}

Table<GroupId, bool> Groups::holdingAnyOf(const Table<FunctionId, bool>& functions) const {
    Table<GroupId, bool> holds(m_count);
    for (const FunctionId function : functions.ids()) {
        if (functions[function])
            holds[groupOf(function)] = true;
    }
    return holds;
}

std::vector<CostRow<GroupId>> Groups::selfCosts(const Selection& selection, const CallTree& tree) const {
    const SampleTable& samples = *selection.samples;
    if (groupsFrames(m_grouping)) {
        return tallySamples<GroupId>(m_count, selection,
                                     [&](std::uint32_t row) { return groupAt(tree, tree.nodeOf(samples.stack[row])); });
    }
    if (m_grouping == Grouping::Label)
        return costsByLabel(m_recording.labels(), selection);
    if (m_grouping != Grouping::Processor) {
        return tallySamples<GroupId>(m_count, selection,
                                     [&](std::uint32_t row) { return m_groupOf[raw(samples.thread[row])]; });
    }
    if (samples.cpu.empty())
        return {};
    return tallySamples<GroupId>(std::ranges::max(samples.cpu) + 1U, selection,
                                 [&](std::uint32_t row) { return GroupId{samples.cpu[row]}; });
}

std::optional<FilterStep> stepFor(const Recording& recording, Grouping grouping, GroupId group, bool excludes) {
    switch (grouping) {
    case Grouping::Module:
        return ByModule{{recording.modules()[ModuleId{raw(group)}].path}, excludes};
    case Grouping::Thread:
        return ByThread{{recording.threads()[ThreadId{raw(group)}].tid}, excludes};
    case Grouping::Process:
        return ByProcess{{recording.threads()[ThreadId{raw(group)}].pid}, excludes};
    case Grouping::Processor:
        return ByCpu{{Cpu(raw(group))}, excludes};
    case Grouping::Source:
        return BySource{{recording.sources()[SourceId{raw(group)}].name}, excludes};
    case Grouping::Label:
        if (const Label* label = labelOfGroup(recording, group))
            return ByLabel{label->key, {label->value}, excludes};
        return std::nullopt;
    default:
        return std::nullopt;
    }
}

}  // namespace ember
