#include "ui/features/functions/call_list_model.h"

namespace ember {

CallListModel::CallListModel(const QString& title, const QString& costTitle, const QString& costExplanation)
    : m_headings{Heading{title}, Heading{costTitle, costExplanation, true}} {}

void CallListModel::setContent(std::shared_ptr<const Profile> profile, std::vector<FunctionCost> costs, Weight whole) {
    replace(std::move(profile), [&] {
        m_costs = std::move(costs);
        m_whole = whole;
    });
}

QVariant CallListModel::cell(int row, int column, int role) const {
    const FunctionCost& cost = m_costs[row];
    if (column == NameColumn)
        return functionCell(cost.function, role);
    return costCell(profile()->event(), cost.weight, m_whole, role);
}

}  // namespace ember
