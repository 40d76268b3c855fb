#include "ui/kit/table/column_layout.h"

#include "ui/kit/table/cell_delegate.h"

#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSettings>
#include <QTreeView>

#include <numeric>

namespace ember {
namespace {

constexpr auto shownSetting = "columns";
constexpr auto widthSetting = "columnWidths";
constexpr auto orderSetting = "columnOrder";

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

ColumnLayout::ColumnLayout(QTreeView& view, const TableModel& model) : QObject(&view), m_view(&view), m_model(&model) {
    QHeaderView* header = view.header();
    header->setStretchLastSection(false);
    header->setSectionsMovable(true);
    header->setFirstSectionMovable(true);
    header->setDefaultSectionSize(CellDelegate::costWidth(view.fontMetrics()));
    connect(header, &QHeaderView::sectionMoved, this, &ColumnLayout::storeOrder);
    connect(header, &QHeaderView::sectionResized, this,
            [this](int column, int, int width) { storeWidth(column, width); });
}

void ColumnLayout::arrangeAround(const std::function<void()>& reset) {
    keepAround(reset);
    arrange();
}

void ColumnLayout::keepAround(const std::function<void()>& reset) {
    const QScopedValueRollback arranging(m_isArranging, true);
    reset();
}

void ColumnLayout::arrange() {
    {
        const QScopedValueRollback arranging(m_isArranging, true);
        const std::vector<TableColumn>& columns = m_model->columns();
        const auto stretching = std::ranges::find_if(columns, &TableColumn::stretches);
        m_nameColumn = stretching == columns.end() ? 0 : int(stretching - columns.begin());
        m_sizings.resize(columns.size());
        for (int column = 0; column < std::ssize(columns); ++column) {
            m_view->setColumnHidden(column, !isWanted(column));
            measure(column);
        }
        restoreOrder();
    }
    fitToView();
}

bool ColumnLayout::isWanted(int column) const {
    const TableColumn& described = columnAt(column);
    const ColumnTable& table = m_model->table();
    if (column == m_nameColumn)
        return true;
    const QVariant choice = QSettings().value(settingOf(shownSetting, described.title));
    if (choice.isValid())
        return choice.toBool() && table.matters(described);
    return !described.startsHidden && table.matters(described) && !table.isAllZero(described);
}

// A column only grows, or it would jump with each filter, and in a live view each second.
void ColumnLayout::measure(int column) {
    const TableColumn& described = columnAt(column);
    Sizing& sizing = m_sizings[column];
    const QString identity = QString::fromStdString(described.key) + settingOf(widthSetting, described.title);
    if (sizing.identity != identity)
        sizing = {.identity = identity, .chosen = QSettings().value(settingOf(widthSetting, described.title)).toInt()};
    const QFontMetrics metrics = m_view->fontMetrics();
    const int heading = headingWidth(*m_view->header(), column, described.title);
    sizing.fitted = std::max({sizing.fitted, described.stretches ? 0 : widthFor(column), heading});
    const int narrowCost = CellDelegate::narrowCostWidth(metrics) + metrics.horizontalAdvance("xx") +
                           (described.share ? excessOver("888,888x", column) : 0);
    sizing.narrow = described.share ? std::min(sizing.fitted, std::max(narrowCost, heading)) : sizing.fitted;
}

// By how much the column's widest text is wider than `usual`.
int ColumnLayout::excessOver(const char* usual, int column) const {
    constexpr int measuredRows = 100;
    const QFontMetrics metrics = m_view->fontMetrics();
    int width = metrics.horizontalAdvance(usual);
    for (int row = 0; row < std::min(m_model->rowCount(), measuredRows); ++row)
        width = std::max(width, metrics.horizontalAdvance(m_model->index(row, column).data().toString()));
    return width - metrics.horizontalAdvance(usual);
}

int ColumnLayout::widthFor(int column) const {
    const TableColumn& described = columnAt(column);
    const QFontMetrics metrics = m_view->fontMetrics();
    if (described.share)
        return std::max(m_view->header()->defaultSectionSize() + excessOver("8,888,888xx", column),
                        CellDelegate::narrowCostWidth(metrics) + excessOver("888,888", column));
    if (described.fill)
        return CellDelegate::changeWidth(metrics);
    const int letter = metrics.horizontalAdvance('x');
    int width = metrics.horizontalAdvance("88.8 ms") + excessOver("88.8 ms", column);
    width = std::max(std::min(width, described.maxLetters * letter), metrics.horizontalAdvance(described.title));
    return width + ((described.isFunctionName ? 7 : 4) * letter);  // room for a function's dot
}

// The name and the other columns that stretch share the spare width.
void ColumnLayout::fitToView() {
    if (m_isArranging || std::ssize(m_sizings) != m_model->columnCount())
        return;
    const QScopedValueRollback arranging(m_isArranging, true);
    QHeaderView* header = m_view->header();
    std::vector<int> flexible;
    std::vector<int> fixed;
    for (int position = 0; position < header->count(); ++position) {
        if (const int column = header->logicalIndex(position); !header->isSectionHidden(column))
            ((columnAt(column).stretches || column == m_nameColumn) && m_sizings[column].chosen == 0 ? flexible : fixed)
                .push_back(column);
    }
    const int all = m_view->viewport()->width();
    const int least =
        std::max(int(m_shareOfName * all), std::min(CellDelegate::nameWidth(m_view->fontMetrics()), all / 2));
    const auto widthOf = [this](int column, int Sizing::* usual) {
        return m_sizings[column].chosen > 0 ? m_sizings[column].chosen : m_sizings[column].*usual;
    };
    const auto spareWith = [&](int Sizing::* usual) {
        const auto less = [&](int room, int column) { return room - widthOf(column, usual); };
        return std::accumulate(fixed.begin(), fixed.end(), all, less) / std::max<int>(int(flexible.size()), 1);
    };
    const bool isTight = spareWith(&Sizing::fitted) < (flexible.empty() ? 0 : least + (all / 8));
    const auto usual = isTight ? &Sizing::narrow : &Sizing::fitted;
    for (const int column : fixed)
        header->resizeSection(column, widthOf(column, usual));
    const int share = spareWith(usual);
    const int name = std::ranges::count(flexible, m_nameColumn) > 0 ? std::max(share, least) : share;
    const int other = share - ((name - share) / std::max<int>(int(flexible.size()) - 1, 1));
    for (const int column : flexible)
        header->resizeSection(column, std::max(column == m_nameColumn ? name : other, m_sizings[column].fitted));
}

// Columns that the stored order does not know keep their positions.
void ColumnLayout::restoreOrder() {
    const QStringList keys = QSettings().value(settingOf(orderSetting)).toStringList();
    const auto rankOf = [&](int column) { return keys.indexOf(QString::fromStdString(columnAt(column).key)); };
    std::vector<int> known;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (rankOf(column) >= 0)
            known.push_back(column);
    }
    std::ranges::sort(known, {}, rankOf);
    QHeaderView* header = m_view->header();
    for (int position = 0, next = 0; position < m_model->columnCount(); ++position)
        header->moveSection(header->visualIndex(rankOf(position) >= 0 ? known[next++] : position), position);
}

void ColumnLayout::storeOrder() const {
    if (m_isArranging)
        return;
    QStringList keys;
    for (int position = 0; position < m_model->columnCount(); ++position)
        keys << QString::fromStdString(columnAt(m_view->header()->logicalIndex(position)).key);
    QSettings().setValue(settingOf(orderSetting), keys);
}

void ColumnLayout::storeWidth(int column, int width) {
    if (m_isArranging || column >= std::ssize(m_sizings) || width == 0)
        return;
    m_sizings[column].chosen = width;
    QSettings().setValue(settingOf(widthSetting, columnAt(column).title), width);
}

void ColumnLayout::restoreDefaults() {
    for (const TableColumn& column : m_model->columns()) {
        for (const char* group : {shownSetting, widthSetting})
            QSettings().remove(settingOf(group, column.title));
    }
    QSettings().remove(settingOf(orderSetting));
    m_sizings.clear();
    arrange();
}

// By titles, since the events and ratios differ between recordings.
QString ColumnLayout::settingOf(const char* group, const QString& title) const {
    const QString name = m_model->columns().empty() ? QString() : columnAt(m_nameColumn).title;
    return group + ('/' + m_view->objectName()) + '-' + (name + ' ' + title).toUtf8().toPercentEncoding();
}

void ColumnLayout::fillMenu(QMenu& menu) {
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (column == m_nameColumn || !m_model->table().matters(columnAt(column)))
            continue;
        QString title = columnAt(column).title;
        const auto choose = [this, setting = settingOf(shownSetting, title)](bool isShown) {
            QSettings().setValue(setting, isShown);
            arrange();
        };
        QAction* choice = menu.addAction(title.replace('&', "&&"), this, choose);
        choice->setCheckable(true);
        choice->setChecked(!m_view->isColumnHidden(column));
    }
    menu.addSeparator();
    menu.addAction(tr("&Reset Columns"), this, &ColumnLayout::restoreDefaults)->setObjectName("resetColumns");
}

}  // namespace ember
