#include "ui/kit/table/column_view.h"

#include "ui/kit/table/cell_delegate.h"

#include <QHeaderView>

namespace ember {

ColumnView::ColumnView(const char* objectName, const QString& accessibleName) : ColumnView(new ColumnModel) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    header()->setSortIndicator(-1, Qt::DescendingOrder);  // as they come, until the user chooses
    setSortingEnabled(true);
}

// A last column of names takes the room that is left.
void ColumnView::setContent(std::shared_ptr<const Profile> profile, SortableColumns columns,
                            std::vector<FunctionId> functions) {
    const int dot = functions.empty() ? 0 : 3 * fontMetrics().horizontalAdvance('x');
    header()->setStretchLastSection(false);  // later, it would leave the scroll bar with a wrong range
    m_columns->setContent(std::move(profile), std::move(columns), std::move(functions));
    const SortableColumns& content = m_columns->content();
    header()->setSectionResizeMode(QHeaderView::Interactive);
    for (int index = 0; index < std::ssize(content); ++index) {
        setColumnHidden(index, index > 0 && std::ranges::all_of(content[index].text.cells, &QString::isEmpty));
        header()->resizeSection(index, widthFor(content[index]) + (index == 0 ? dot : 0));
    }
    header()->setStretchLastSection(content.back().values.empty() && !isColumnHidden(int(content.size()) - 1));
}

std::optional<std::size_t> ColumnView::selectedEntry() const {
    const std::optional<int> row = onlySelectedRow();
    return row ? std::optional(entryAt(*row)) : std::nullopt;
}

int ColumnView::widthFor(const SortableColumn& column) const {
    constexpr qsizetype measuredRows = 200;
    const QFontMetrics metrics = fontMetrics();
    if (column.showsShares)
        return CellDelegate::costWidth(metrics);
    const int letter = metrics.horizontalAdvance('x');
    int width = metrics.horizontalAdvance(column.text.title) + letter;
    for (const QString& cell : column.text.cells.mid(0, measuredRows))
        width = std::max(width, metrics.horizontalAdvance(cell));
    return std::min(width, 40 * letter) + (4 * letter);
}

}  // namespace ember
