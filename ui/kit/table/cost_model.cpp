#include "ui/kit/table/cost_model.h"

#include "core/features/compare/change_text.h"
#include "core/features/compare/compared_profile.h"
#include "core/features/ratios/ratio_text.h"
#include "core/features/waits/spell_text.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/kit/table/cell_roles.h"
#include "ui/kit/tooltips.h"
#include "ui/session/function_tooltip.h"

namespace ember {

QVariant CostModel::data(const QModelIndex& index, int role) const {
    return index.isValid() ? cell(index.row(), index.column(), role) : QVariant();
}

QVariant CostModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columns())
        return {};
    const auto [title, explanation, isCost] = heading(section);
    switch (role) {
    case Qt::DisplayRole:
        return title;
    case Qt::ToolTipRole:
        return explanation.isEmpty() ? QVariant() : proseTooltip(explanation);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (isCost ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::InitialSortOrderRole:
        return isCost ? Qt::DescendingOrder : Qt::AscendingOrder;
    default:
        return {};
    }
}

void CostModel::replace(std::shared_ptr<const Profile> profile, const std::function<void()>& takeRows) {
    beginResetModel();
    m_profile = std::move(profile);
    takeRows();
    endResetModel();
}

CostModel::Heading CostModel::selfHeading() {
    return {tr("Self"), tr("The cost of its own code"), true};
}

CostModel::Heading CostModel::totalHeading() {
    return {tr("Total"), tr("Its own cost, and that of everything it calls"), true};
}

QVariant CostModel::costCell(const Event& event, Weight weight, Weight whole, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return formatBareWeight(event, weight);
    case shareRole:
        return shareOf(weight, whole);
    case percentRole:
        return formatPercent(weight, whole);
    default:
        return {};
    }
}

QVariant CostModel::costCell(Weight weight, int role) const {
    return costCell(m_profile->event(), weight, m_profile->costs().all(), role);
}

QVariant CostModel::ratioCell(const Ratio& ratio, const RatioValue& value, int role) {
    switch (role) {
    case Qt::DisplayRole:
        return formatRatio(ratio, value);
    case Qt::ToolTipRole:
        return plainTooltip(basisOf(value));
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | Qt::AlignRight);
    default:
        return {};
    }
}

QVariant CostModel::sideCell(const CostChange& change, Side side, int role) const {
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | Qt::AlignRight);
    return role == Qt::DisplayRole ? formatSide(comparisonOf(*m_profile)->comparison(), change, side) : QVariant();
}

QVariant CostModel::changeCell(const CostChange& change, int role) const {
    const Comparison& comparison = comparisonOf(*m_profile)->comparison();
    const auto fillIn = [&](Appearance appearance) { return raw(fillOfChange(comparison, change, appearance)); };
    switch (role) {
    case Qt::DisplayRole:
        return formatChange(comparison, change);
    case Qt::ToolTipRole:
        return plainTooltip(describeChange(comparison, change));
    case changeFillRole:
        return change.isSignificant ? QVariantList{fillIn(Appearance::Light), fillIn(Appearance::Dark)}
                                    : QVariantList();
    default:
        return {};
    }
}

QVariant CostModel::functionCell(FunctionId function, int role) const {
    const Function& named = m_profile->recording().functions()[function];
    switch (role) {
    case Qt::DisplayRole:
        return nameWithin(named, 0);
    case Qt::ToolTipRole:
        return functionTooltip(*m_profile, function);
    case shortNamesRole:
        return shortNames(named);
    default:
        return {};
    }
}

QVariant CostModel::moduleCell(FunctionId function, int role) const {
    const Module& module = m_profile->recording().moduleOf(function);
    if (role == Qt::ToolTipRole)
        return plainTooltip(printable(module.path));
    return role == Qt::DisplayRole ? moduleLabelOf(m_profile->recording(), function) : QVariant();
}

}  // namespace ember
