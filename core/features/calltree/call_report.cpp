#include "core/features/calltree/call_report.h"

#include "core/features/waits/spell_text.h"
#include "core/query/group_names.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

namespace ember {
namespace {

// Past some depth a number says more than blanks do, and keeps the lines short.
QString indentation(std::uint32_t depth) {
    constexpr std::uint32_t deepestIndented = 32;
    const QString blanks(2 * std::min(depth, deepestIndented), ' ');
    return depth <= deepestIndented ? blanks : blanks + QString("(%1) ").arg(depth);
}

DataTable functionTable(std::initializer_list<std::string> moreKeys) {
    DataTable table{identityKeys(Grouping::Function), {}};
    table.keys.insert(table.keys.end(), moreKeys);
    return table;
}

void addRow(DataTable& table, const Recording& recording, FunctionId function, std::initializer_list<Value> more) {
    auto& row = table.rows.emplace_back(identityOf(recording, Grouping::Function, GroupId{raw(function)}));
    row.insert(row.end(), more);
}

}  // namespace

const char* wordOf(Direction direction) {
    return direction == Direction::TopDown ? "top-down" : "bottom-up";
}

DataTable CallReport::data(const Outline& outline) const {
    DataTable table = functionTable({"depth", "parent", "self", "total"});
    for (const OutlineRow& row : outline.rows) {
        const Value parent = row.parent ? Value(std::uint64_t{*row.parent}) : Value();
        addRow(table, recording, row.node.function,
               {std::uint64_t{row.depth}, parent, dataOf(recording.events()[event], row.node.self),
                dataOf(recording.events()[event], row.node.total)});
    }
    return table;
}

std::vector<TextColumn> CallReport::columns(const Outline& outline, Weight all) const {
    std::vector<Weight> self;
    std::vector<Weight> total;
    TextColumn modules{Tr::tr("Module")};
    TextColumn names{Tr::tr("Function")};
    for (const OutlineRow& row : outline.rows) {
        self.push_back(row.node.self);
        total.push_back(row.node.total);
        modules.cells.append(moduleLabelOf(recording, row.node.function));
        names.cells.append(indentation(row.depth) +
                           nameWithin(recording.functions()[row.node.function], style.nameLength));
    }
    std::vector<TextColumn> result;
    addCostColumns(result, Tr::tr("Self"), recording.events()[event], self, all);
    addCostColumns(result, Tr::tr("Total"), recording.events()[event], total, all);
    result.insert(result.end(), {modules, names});
    return result;
}

DataTable CallReport::data(std::span<const FunctionCost> calls) const {
    DataTable table = functionTable({"total"});
    for (const FunctionCost& call : calls)
        addRow(table, recording, call.function, {dataOf(recording.events()[event], call.weight)});
    return table;
}

std::vector<TextColumn> CallReport::columns(std::span<const FunctionCost> calls, const QString& title,
                                            Weight total) const {
    std::vector<Weight> weights;
    TextColumn modules{Tr::tr("Module")};
    TextColumn names{title};
    for (const FunctionCost& call : calls) {
        weights.push_back(call.weight);
        modules.cells.append(moduleLabelOf(recording, call.function));
        names.cells.append(nameWithin(recording.functions()[call.function], style.nameLength));
    }
    std::vector<TextColumn> result;
    addCostColumns(result, Tr::tr("Cost"), recording.events()[event], weights, total);
    result.insert(result.end(), {modules, names});
    return result;
}

}  // namespace ember
