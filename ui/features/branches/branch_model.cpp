#include "ui/features/branches/branch_model.h"

#include "core/table/units.h"
#include "ui/kit/table/cell_roles.h"
#include "ui/kit/tooltips.h"
#include "ui/session/function_tooltip.h"

namespace ember {
namespace {

constexpr qsizetype endLabelLength = 60;

QVariant shareCell(std::uint64_t count, std::uint64_t whole, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return formatCount(count);
    case shareRole:
        return shareOf(count, whole);
    case percentRole:
        return formatPercent(count, whole);
    default:
        return {};
    }
}

}  // namespace

void BranchModel::setContent(std::shared_ptr<const Profile> profile, BranchReport report) {
    replace(std::move(profile), [&] { m_report = std::move(report); });
}

bool BranchModel::isWorthShowing(int column) const {
    return column < MispredictedColumn ||
           std::ranges::any_of(
               m_report.rows,
               [column](const BranchRow& row) {
                   return (column == CyclesColumn ? row.cost.timed : row.cost.judged) > 0;
               });
}

CostModel::Heading BranchModel::heading(int column) const {
    switch (column) {
    case TakenColumn:
        return {tr("Taken"), tr("How often the records hold this branch, and its share of them all"), true};
    case MispredictedColumn:
        return {tr("Mispredicted"),
                tr("How often the CPU did not foresee it, and the share of the times that it was taken"), true};
    case CyclesColumn:
        return {tr("Cycles"), tr("The mean number of cycles since the branch before it"), true};
    default:
        return {column == FromColumn ? tr("From") : tr("To")};
    }
}

QVariant BranchModel::cell(int row, int column, int role) const {
    const auto& [cost, from, to] = branchAt(row);
    if (column == TakenColumn)
        return shareCell(cost.count, m_report.all, role);
    if (column == MispredictedColumn)
        return cost.judged == 0 ? QVariant() : shareCell(cost.mispredicted, cost.judged, role);
    if (column == CyclesColumn && role == Qt::TextAlignmentRole)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (column == CyclesColumn)
        return role == Qt::DisplayRole ? meanCycles(cost) : QVariant();
    const BranchEnd& end = column == FromColumn ? from : to;
    if (role == Qt::ToolTipRole)
        return functionTooltip(*profile(), end.function);
    return role == Qt::DisplayRole ? end.label(profile()->recording(), endLabelLength) : QVariant();
}

}  // namespace ember
