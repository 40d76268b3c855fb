#include "ui/kit/table/table_view.h"

#include "ui/kit/row_menu.h"
#include "ui/kit/table/cell_delegate.h"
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

namespace {

// QHeaderView's own hint misses that the style sheet keeps room for the sort arrow in every section.
int headingWidth(const QHeaderView& header, int column, const QString& title) {
    QStyleOptionHeader option;
    option.initFrom(&header);
    option.rect.setWidth(1000);  // any width will do that holds the padding
    option.position = column == 0 ? QStyleOptionHeader::Beginning : QStyleOptionHeader::Middle;
    const auto widthOf = [&](QStyle::SubElement part) {
        return header.style()->subElementRect(part, &option, &header).width();
    };
    const int frame = option.rect.width() - widthOf(QStyle::SE_HeaderLabel);
    const int text = header.fontMetrics().horizontalAdvance(title) + 1;  // the advance is rounded
    return text + frame + widthOf(QStyle::SE_HeaderArrow);
}

}  // namespace

TableView::TableView(const char* objectName, const QString& accessibleName) : m_model(new TableModel(this)) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setModel(m_model);
    setItemDelegate(new CellDelegate(this));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);             // paths and thread names differ at their ends
    setMinimumHeight(3 * fontMetrics().height());  // pages stack three of these, and must fit a small screen
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(CellDelegate::costWidth(fontMetrics()));
    setHorizontalScrollMode(ScrollPerPixel);
    header()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(header(), &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        if (optionalColumns().empty())
            return;
        QMenu* menu = makePopup(this);
        addColumnChoices(*menu);
        menu->popup(header()->mapToGlobal(position));
    });
    connect(this, &QTreeView::doubleClicked, this, [this](const QModelIndex& index) { emit rowOpened(index.row()); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const std::optional<int> row = onlySelectedRow();
        if (const std::optional<FunctionId> function = row ? functionAt(*row) : std::nullopt)
            emit functionSelected(*function);
    });
}

void TableView::showTable(ColumnTable table, FunctionData functionData) {
    if (m_sorting == Sorting::InPlace)
        table.sort(m_order);
    header()->setStretchLastSection(false);                 // later, it would leave the scroll bar with a wrong range
    const QScopedValueRollback fitting(m_isFitting, true);  // m_sizings still describes the old columns
    m_hasTable = true;
    m_model->setContent(std::move(table), std::move(functionData));
    arrangeColumns();
    const int sorted = columnOf(m_order.key);
    if (sorted < 0 || (isColumnHidden(sorted) && rowCount() > 0))
        setOrder(m_defaultOrder);
    showOrder();
    scheduleDelayedItemsLayout();
}

void TableView::clearTable() {
    m_hasTable = false;
    m_model->clear();
}

void TableView::enableSorting(const TableOrder& defaultOrder, Sorting sorting) {
    m_sorting = sorting;
    m_order = m_defaultOrder = defaultOrder;
    header()->setSectionsClickable(true);
    header()->setSortIndicatorShown(true);
    connect(header(), &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        if (column >= 0 && column < m_model->columnCount())
            setOrder({m_model->columns()[column].key, order == Qt::DescendingOrder});
    });
}

void TableView::setOrder(const TableOrder& order) {
    if (std::exchange(m_order, order) == order)
        return;
    showOrder();
    if (m_sorting == Sorting::InPlace)
        m_model->sortRows(m_order);
    emit orderChanged();
}

void TableView::showOrder() {
    header()->setSortIndicator(columnOf(m_order.key), m_order.isDescending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

int TableView::columnOf(std::string_view key) const {
    const std::vector<TableColumn>& columns = m_model->columns();
    const auto column = std::ranges::find(columns, key, &TableColumn::key);
    return column == columns.end() ? -1 : int(column - columns.begin());
}

void TableView::arrangeColumns() {
    using enum ColumnHeading::Choice;
    const std::vector<TableColumn>& columns = m_model->columns();
    const auto stretching = std::ranges::find_if(columns, &TableColumn::stretches);
    m_nameColumn = stretching == columns.end() ? 0 : int(stretching - columns.begin());
    m_sizings.resize(columns.size());
    for (int index = 0; index < std::ssize(columns); ++index) {
        const TableColumn& column = columns[index];
        const bool isWanted =
            column.choice == None || QSettings().value(settingOf(index), column.choice == ShownAtFirst).toBool();
        setColumnHidden(index, !isWanted || !m_model->table().matters(column));
        sizeColumn(index);
    }
    // If no column stretches, a last column of text takes the remaining width.
    if (stretching == columns.end() && !columns.empty() && !isColumnHidden(int(columns.size()) - 1))
        header()->setStretchLastSection(columns.back().alignment == Alignment::Left);
}

// A column only grows, or it would jump with each filter, and in a live view each second.
void TableView::sizeColumn(int column) {
    const TableColumn& described = m_model->columns()[column];
    Sizing& sizing = m_sizings[column];
    const QString identity = QString::fromStdString(described.key) + described.title + (described.stretches ? "*" : "");
    const bool isNew = sizing.identity != identity;
    if (isNew) {
        sizing = {identity};
        header()->setSectionResizeMode(column, described.stretches ? QHeaderView::Stretch : QHeaderView::Interactive);
    }
    if (described.stretches || (!isNew && header()->sectionSize(column) != sizing.fitted))
        return;
    sizing.fitted = std::max({sizing.fitted, widthFor(column), headingWidth(*header(), column, described.title)});
    header()->resizeSection(column, sizing.fitted);
}

int TableView::widthFor(int column) const {
    constexpr int measuredRows = 100;
    const TableColumn& described = m_model->columns()[column];
    const QFontMetrics metrics = fontMetrics();
    if (described.share)
        return header()->defaultSectionSize();
    if (described.fill)
        return CellDelegate::changeWidth(metrics);
    const int letter = metrics.horizontalAdvance('x');
    int width = metrics.horizontalAdvance("88.8 ms");
    for (int row = 0; row < std::min(rowCount(), measuredRows); ++row)
        width = std::max(width, metrics.horizontalAdvance(m_model->index(row, column).data().toString()));
    width = std::max(std::min(width, described.maxLetters * letter), metrics.horizontalAdvance(described.title));
    return width + ((described.isFunctionName ? 7 : 4) * letter);  // room for a function's dot
}

std::vector<int> TableView::optionalColumns() const {
    std::vector<int> optional;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (m_model->columns()[column].choice != ColumnHeading::Choice::None)
            optional.push_back(column);
    }
    return optional;
}

// By its title, since the events and ratios differ between recordings.
QString TableView::settingOf(int column) const {
    const QString titles = m_model->columns()[m_nameColumn].title + ' ' + m_model->columns()[column].title;
    return "columns/" + objectName() + '-' + titles.toUtf8().toPercentEncoding();
}

void TableView::addColumnChoices(QMenu& menu) {
    for (const int column : optionalColumns()) {
        QString title = m_model->columns()[column].title;
        QAction* choice =
            menu.addAction(title.replace('&', "&&"), this, [this, column, setting = settingOf(column)](bool isShown) {
                QSettings().setValue(setting, isShown);
                setColumnHidden(column, !isShown);
            });
        choice->setCheckable(true);
        choice->setChecked(!isColumnHidden(column));
    }
}

void TableView::updateGeometries() {
    if (!m_isFitting && m_nameColumn < m_model->columnCount() && m_model->columns()[m_nameColumn].stretches) {
        const QScopedValueRollback fitting(m_isFitting, true);
        fitName();
    }
    QTreeView::updateGeometries();
}

void TableView::fitName() {
    const int least = std::max(int(m_shareOfName * viewport()->width()),
                               headingWidth(*header(), m_nameColumn, m_model->columns()[m_nameColumn].title));
    int narrowing = 0;
    for (int column = 0; column < std::ssize(m_sizings); ++column) {
        if (const Sizing& sizing = m_sizings[column];
            sizing.narrowed > 0 && header()->sectionSize(column) == sizing.narrowed)
            narrowing += sizing.fitted - sizing.narrowed;
    }
    setCostsNarrow(roomForName() - narrowing < least + (viewport()->width() / 8));

    const auto mode = roomForName() < least ? QHeaderView::Fixed : QHeaderView::Stretch;
    if (header()->sectionResizeMode(m_nameColumn) != mode)
        header()->setSectionResizeMode(m_nameColumn, mode);
    if (mode == QHeaderView::Fixed)
        header()->resizeSection(m_nameColumn, least);
}

// Other columns that stretch take as much.
int TableView::roomForName() const {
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

// A cost column that the user has resized stays as it is.
void TableView::setCostsNarrow(bool areNarrow) {
    const int narrow = CellDelegate::narrowCostWidth(fontMetrics()) + fontMetrics().horizontalAdvance("xx");
    for (int column = 0; column < std::ssize(m_sizings); ++column) {
        Sizing& sizing = m_sizings[column];
        const int width = header()->sectionSize(column);
        if (isColumnHidden(column) || !m_model->columns()[column].share)
            continue;
        if (areNarrow && width == sizing.fitted) {
            const int heading = headingWidth(*header(), column, m_model->columns()[column].title);
            sizing.narrowed = std::min(sizing.fitted, std::max(narrow, heading));
            header()->resizeSection(column, sizing.narrowed);
        } else if (!areNarrow && width == sizing.narrowed) {
            header()->resizeSection(column, sizing.fitted);
        }
    }
}

void TableView::selectRow(int row) {
    const QModelIndex index = m_model->index(row, m_nameColumn);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index);
}

std::optional<int> TableView::onlySelectedRow() const {
    const QItemSelection ranges = selectionModel()->selection();
    const auto isAnother = [&](const QItemSelectionRange& range) {
        return range.height() > 1 || range.top() != ranges.front().top();
    };
    if (ranges.empty() || std::ranges::any_of(ranges, isAnother))
        return std::nullopt;
    return ranges.front().top();
}

bool TableView::event(QEvent* event) {
    return claimsCopy(*this, *event) || QTreeView::event(event);
}

void TableView::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->matches(QKeySequence::Copy))
        copyRows();
    else if (isEnter && currentIndex().isValid())
        emit rowOpened(currentIndex().row());
    else
        QTreeView::keyPressEvent(event);
}

void TableView::contextMenuEvent(QContextMenuEvent* event) {
    popUpRowMenu(*this, *event, [this](QMenu& menu, const QModelIndex& index) {
        emit menuOpening(menu, index.row());
        menu.addSeparator();
        if (header()->sectionsClickable())
            addSortMenu(menu, *header());
        if (!optionalColumns().empty())
            addColumnChoices(*menu.addMenu(tr("Col&umns")));
        const QVariant fullName = m_model->functionData(index.row(), fullNameRole);
        const QString name = (fullName.isValid() ? fullName : index.siblingAtColumn(m_nameColumn).data()).toString();
        menu.addAction(tr("Copy &Name"), [name] { QGuiApplication::clipboard()->setText(name); });
        menu.addAction(tr("&Copy Rows"), QKeySequence::Copy, this, &TableView::copyRows);
    });
}

void TableView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (m_hasTable && rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().adjusted(12, 8, -12, 0), Qt::TextWordWrap, m_placeholder);
    }
}

QString TableView::textOf(int row) const {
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

void TableView::copyRows() const {
    copySelectedRows(*this, std::bind_front(&TableView::textOf, this));
}

}  // namespace ember
