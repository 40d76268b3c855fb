#include "ui/kit/table/cost_view.h"

#include "ui/kit/row_menu.h"
#include "ui/kit/table/cell_delegate.h"
#include "ui/kit/table/cell_roles.h"
#include "ui/kit/table/cost_model.h"
#include "ui/kit/theme.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSettings>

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
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header(), &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        if (m_offered.empty())
            return;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addColumnChoices(*menu);
        menu->popup(header()->mapToGlobal(position));
    });
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) { emit rowOpened(index.row()); });
}

void CostView::offerColumn(int column, bool applies, bool isShownAtFirst) {
    if (applies)
        m_offered.insert(column);
    else
        m_offered.erase(column);
    setColumnHidden(column, !applies || !QSettings().value(settingOf(column), isShownAtFirst).toBool());
}

// By its title, since the events and ratios differ between recordings.
QString CostView::settingOf(int column) const {
    const QString titles = m_model->headerData(m_nameColumn, Qt::Horizontal, Qt::DisplayRole).toString() + ' ' +
                           m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    return "columns/" + objectName() + '-' + titles.toUtf8().toPercentEncoding();
}

void CostView::addColumnChoices(QMenu& menu) {
    for (const int column : m_offered) {
        if (column >= m_model->columnCount())
            break;
        QString title = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        QAction* choice = menu.addAction(title.replace('&', "&&"), this, [this, column](bool isShown) {
            QSettings().setValue(settingOf(column), isShown);
            setColumnHidden(column, !isShown);
        });
        choice->setCheckable(true);
        choice->setChecked(!isColumnHidden(column));
    }
}

void CostView::updateGeometries() {
    // A table that sizes the name's column itself has made it interactive.
    if (!m_isFitting && m_nameColumn < header()->count() &&
        header()->sectionResizeMode(m_nameColumn) != QHeaderView::Interactive) {
        const QScopedValueRollback fitting(m_isFitting, true);
        fitName();
    }
    QTreeView::updateGeometries();
}

void CostView::fitName() {
    const int least = int(m_shareOfName * viewport()->width());
    int narrowing = 0;
    for (const auto& [column, width] : m_narrowed)
        narrowing += header()->sectionSize(column) == width ? header()->defaultSectionSize() - width : 0;
    setCostsNarrow(roomForName() - narrowing < least + (viewport()->width() / 8));

    const auto mode = roomForName() < least ? QHeaderView::Fixed : QHeaderView::Stretch;
    if (header()->sectionResizeMode(m_nameColumn) != mode)
        header()->setSectionResizeMode(m_nameColumn, mode);
    if (mode == QHeaderView::Fixed)
        header()->resizeSection(m_nameColumn, least);
}

// Other columns that stretch take as much.
int CostView::roomForName() const {
    int room = viewport()->width();
    int names = 1;
    for (int column = 0; column < header()->count(); ++column) {
        if (column == m_nameColumn || isColumnHidden(column))
            continue;
        if (header()->sectionResizeMode(column) == QHeaderView::Stretch)
            ++names;
        else
            room -= header()->sectionSize(column);
    }
    return room / names;
}

// Only columns of the default width, which is that of a cost, change. One that the user has dragged stays.
void CostView::setCostsNarrow(bool areNarrow) {
    const int narrow = CellDelegate::narrowCostWidth(fontMetrics()) + fontMetrics().horizontalAdvance("xx");
    for (int column = 0; column < header()->count(); ++column) {
        if (column == m_nameColumn || isColumnHidden(column))
            continue;
        const auto known = m_narrowed.find(column);
        if (areNarrow && header()->sectionSize(column) == header()->defaultSectionSize()) {
            m_narrowed[column] = std::max(narrow, header()->sectionSizeHint(column));
            header()->resizeSection(column, m_narrowed[column]);
        } else if (!areNarrow && known != m_narrowed.end()) {
            if (header()->sectionSize(column) == known->second)
                header()->resizeSection(column, header()->defaultSectionSize());
            m_narrowed.erase(known);
        }
    }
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
        if (!m_offered.empty())
            addColumnChoices(*menu.addMenu(tr("Col&umns")));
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
