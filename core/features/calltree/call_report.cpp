#include "core/features/calltree/call_report.h"

#include "core/query/error_text.h"
#include "core/query/group_names.h"

namespace ember {
namespace {

// Beyond some depth, a number replaces the indentation to keep lines short.
QString indentation(std::uint32_t depth) {
    constexpr std::uint32_t deepestIndented = 32;
    const QString blanks(2 * std::min(depth, deepestIndented), ' ');
    return depth <= deepestIndented ? blanks : blanks + QString("(%1) ").arg(depth);
}

}  // namespace

const char* wordOf(Direction direction) {
    return direction == Direction::TopDown ? "top-down" : "bottom-up";
}

ColumnTable bareTreeTable(const Profile& profile, const Outline& outline, TableStyle style) {
    ColumnTable table(style);
    const auto of = table.setRows(outline.rows);
    addFunctionColumns(table, profile.recording(), of(&OutlineRow::node, &FlameNode::function));
    table.field("depth", of(&OutlineRow::depth));
    table.field("parent", of(&OutlineRow::parent));

    TableColumn& name = *table.find("name");
    if (style.isForGui) {
        name.description = of([](const OutlineRow& row) {
            return (row.branch == Branch::Closed ? Tr::tr("Level %1, collapsed") : Tr::tr("Level %1"))
                .arg(row.depth + 1);
        });
        table.find("detail")->shownIf(canGroupBy(Grouping::Module, profile.recording(), profile.filter().event));
        table.arrange({"self", "error", "*", "name", "detail"});
    } else {
        name.text = [depth = of(&OutlineRow::depth), text = name.text](std::size_t entry) {
            return QString(indentation(depth(entry)) + text(entry));
        };
        table.arrange({"self", "error", "*", "detail", "name"});
    }
    return table;
}

ColumnTable callTreeTable(const Profile& profile, const Outline& outline, Direction direction, TableStyle style) {
    ColumnTable table = bareTreeTable(profile, outline, style);
    const auto of = table.getters<OutlineRow>();
    table.selfCost(of(&OutlineRow::node, &FlameNode::self), profile.event(), profile.costs().all());
    table.totalCost(of(&OutlineRow::node, &FlameNode::total), profile.event(), profile.costs().all());
    if (const Variances* variances = variancesOf(profile)) {
        const auto nodes = std::make_shared<std::vector<FlameNode>>();
        for (const OutlineRow& row : outline.rows)
            nodes->push_back(variances->childOf(row.parent ? (*nodes)[*row.parent] : variances->root(),
                                                row.node.function, direction));
        addErrorColumns(table, profile.event(), [nodes](std::size_t entry) { return (*nodes)[entry]; });
    }
    return table;
}

ColumnTable callTable(const Profile& profile, std::vector<FunctionCost> calls, Weight whole, const QString& title,
                      const QString& costTitle, TableStyle style) {
    ColumnTable table(style);
    const auto of = table.setRows(std::move(calls));
    addFunctionColumns(table, profile.recording(), of(&FunctionCost::function));
    table.find("name")->title = title;
    table.cost("total", costTitle, of(&FunctionCost::weight), profile.event(), whole);
    if (style.isForGui)
        table.arrange({"name", "total"});
    else
        table.arrange({"*", "detail", "name"});
    return table;
}

void addCallErrors(ColumnTable& table, const Event& event, std::span<const FunctionCost> variances) {
    const auto byFunction = std::make_shared<HashMap<FunctionId, Weight>>();
    for (const auto& [function, variance] : variances)
        byFunction->emplace(function, variance);
    addErrorColumn(table, "total", event, table.getters<FunctionCost>()([byFunction](const FunctionCost& call) {
        return byFunction->contains(call.function) ? byFunction->at(call.function) : 0;
    }));
}

}  // namespace ember
