#include "ui/features/waits/stack_model.h"

#include "core/features/source/code_text.h"
#include "core/table/plain_text.h"
#include "ui/kit/tooltips.h"

namespace ember {

void StackModel::setContent(std::shared_ptr<const Profile> profile, std::vector<StackPlace> places) {
    replace(std::move(profile), [&] { m_places = std::move(places); });
}

QVariant StackModel::cell(int row, int column, int role) const {
    const auto& [function, line] = m_places[row];
    if (column == NameColumn)
        return functionCell(function, role);
    if (line.file.empty())
        return moduleCell(function, role);
    if (role == Qt::ToolTipRole)
        return plainTooltip(printable(line.file));
    return role == Qt::DisplayRole ? lineLabel(line) : QVariant();
}

}  // namespace ember
