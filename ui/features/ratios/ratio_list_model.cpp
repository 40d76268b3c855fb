#include "ui/features/ratios/ratio_list_model.h"

#include "core/features/ratios/ratio.h"
#include "core/features/ratios/ratio_text.h"
#include "ui/kit/tooltips.h"

namespace ember {

void RatioListModel::setContent(std::shared_ptr<const Profile> profile, std::vector<FunctionRatio> values) {
    replace(std::move(profile), [&] { m_values = std::move(values); });
}

CostModel::Heading RatioListModel::heading(int column) const {
    if (column == NameColumn)
        return {tr("Ratios")};
    return column == SelfColumn ? selfHeading() : totalHeading();
}

QVariant RatioListModel::cell(int row, int column, int role) const {
    const Ratio& ratio = ratiosOf(*profile())[row];
    if (column != NameColumn) {
        const RatioValue& value = column == SelfColumn ? m_values[row].self : m_values[row].total;
        // A list of nothing but blanks would look as if it were still loading.
        return role == Qt::DisplayRole && !value.value ? QString("–") : ratioCell(ratio, value, role);
    }
    if (role == Qt::ToolTipRole)
        return proseTooltip(describeRatio(profile()->recording(), ratio));
    return role == Qt::DisplayRole ? ratioTitle(ratio) : QVariant();
}

}  // namespace ember
