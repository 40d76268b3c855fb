#include "ui/features/source/line_list_model.h"

#include "core/features/source/code_text.h"
#include "core/table/plain_text.h"
#include "ui/kit/tooltips.h"

namespace ember {

void LineListModel::setContent(std::shared_ptr<const Profile> profile, std::vector<LineCost> lines, Weight whole) {
    replace(std::move(profile), [&] {
        m_lines = std::move(lines);
        m_whole = whole;
    });
}

CostModel::Heading LineListModel::heading(int column) const {
    if (column >= SelfColumn)
        return column == SelfColumn ? selfHeading() : totalHeading();
    return {column == LineColumn ? tr("Hottest lines") : tr("Function")};
}

QVariant LineListModel::cell(int row, int column, int role) const {
    const auto& [line, function, cost] = m_lines[row];
    if (column >= SelfColumn)
        return costCell(profile()->event(), column == SelfColumn ? cost.self : cost.total, m_whole, role);
    if (column == FunctionColumn)
        return functionCell(function, role);
    if (role == Qt::ToolTipRole && !line.file.empty())
        return plainTooltip(printable(line.file));
    if (role != Qt::DisplayRole)
        return {};
    return line.file.empty() ? Tr::tr("(no line)") : lineLabel(line);
}

}  // namespace ember
