#include "ui/widgets/cost_view.h"

#include "ui/models/cell_roles.h"
#include "ui/models/cost_model.h"
#include "ui/widgets/cell_delegate.h"
#include "ui/widgets/row_menu.h"
#include "ui/widgets/theme.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>

namespace ember {

CostView::CostView(CostModel* model, int nameColumn) : m_model(model), m_nameColumn(nameColumn) {
    model->setParent(this);
    setModel(model);
    setItemDelegate(new CellDelegate(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);             // paths and threads differ at their ends
    setMinimumHeight(3 * fontMetrics().height());  // pages stack three of these, and must fit a small screen
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(CellDelegate::costWidth(fontMetrics()));
    header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) { emit rowOpened(index.row()); });
}

void CostView::selectRow(int row) {
    const QModelIndex index = m_model->index(row, m_nameColumn);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index);
}

std::optional<int> CostView::onlySelectedRow() const {
    const QItemSelection ranges = selectionModel()->selection();
    const auto isAnother = [&](const QItemSelectionRange& range) {
        return range.height() > 1 || range.top() != ranges.front().top();
    };
    if (ranges.empty() || std::ranges::any_of(ranges, isAnother))
        return std::nullopt;
    return ranges.front().top();
}

bool CostView::event(QEvent* event) {
    return claimsCopy(*this, *event) || QTreeView::event(event);
}

void CostView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Copy))
        copyRows();
    else if (isEnter && currentIndex().isValid())
        emit rowOpened(currentIndex().row());
    else
        QTreeView::keyPressEvent(event);
}

void CostView::contextMenuEvent(QContextMenuEvent* event) {
    popUpRowMenu(*this, *event, [this](QMenu& menu, const QModelIndex& index) {
        emit menuOpening(menu, index.row());
        menu.addSeparator();
        if (header()->sectionsClickable())
            addSortMenu(menu, *header());
        QString name = index.siblingAtColumn(m_nameColumn).data().toString();
        if (const std::optional<FunctionId> function = m_model->functionAt(index.row()))
            name = QString::fromStdString(m_model->profile()->recording().functions()[*function].fullName());
        menu.addAction(tr("Copy &Name"), [name] { QGuiApplication::clipboard()->setText(name); });
        menu.addAction(tr("&Copy Rows"), QKeySequence::Copy, this, &CostView::copyRows);
    });
}

void CostView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (m_model->profile() && m_model->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().adjusted(12, 8, -12, 0), Qt::TextWordWrap, m_placeholder);
    }
}

QString CostView::textOf(int row) const {
    QStringList cells;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (isColumnHidden(column))
            continue;
        const QModelIndex index = m_model->index(row, column);
        cells << index.data().toString();
        if (const QVariant percent = index.data(percentRole); percent.isValid())
            cells << percent.toString();
    }
    return cells.join('\t');
}

void CostView::copyRows() const {
    std::map<int, QString> lines;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            lines[row] = textOf(row);
    }
    QString text;
    for (const auto& [row, line] : lines)
        text += line + '\n';
    if (!text.isEmpty())
        QGuiApplication::clipboard()->setText(text);
}

}  // namespace ember
