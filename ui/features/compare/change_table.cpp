#include "ui/features/compare/change_table.h"

#include "core/features/compare/compared_profile.h"
#include "ui/kit/table/cell_delegate.h"
#include "ui/session/function_menu.h"

#include <QHeaderView>

namespace ember {

ChangeTable::ChangeTable(Session& session, Search& search) : ChangeTable(session, search, new ChangeModel) {}

ChangeTable::ChangeTable(Session& session, Search& search, ChangeModel* model)
    : CostView(model, ChangeModel::NameColumn),
      m_session(&session),
      m_search(&search),
      m_changes(model),
      m_update(*this, session, [this] { fill(); }) {
    setObjectName("changes");
    setAccessibleName(tr("Changes"));
    setPlaceholder(tr("No function matches"));
    setShareOfName(0.3);  // it is the last column, so more would only be out of sight
    setSelectionMode(ExtendedSelection);
    header()->setSectionsClickable(true);
    header()->setSortIndicatorShown(true);
    header()->setSortIndicator(ChangeModel::ChangeColumn, Qt::DescendingOrder);
    for (int column = 0; column < ChangeModel::NameColumn; ++column) {
        const bool isChange = column == ChangeModel::ChangeColumn || column == ChangeModel::TotalChangeColumn;
        header()->resizeSection(column, isChange ? CellDelegate::changeWidth(fontMetrics())
                                                 : CellDelegate::ratioWidth(fontMetrics()) + 10);
    }
    for (const int column : {ChangeModel::TotalBeforeColumn, ChangeModel::TotalAfterColumn})
        offerColumn(column, true, false);  // they would take the room of the names

    const auto withFunction = [this](std::optional<int> row, const auto& use) {
        if (const auto function = row ? m_changes->functionAt(*row) : std::nullopt)
            use(*function);
    };
    connect(&session, &Session::documentChanged, this, [this] { m_changes->setContent(nullptr, m_grouping, {}); });
    connect(&session, &Session::viewChanged, this, &ChangeTable::showSelection);
    connect(&search, &Search::changed, &m_update, &BackgroundUpdate::request);
    connect(header(), &QHeaderView::sortIndicatorChanged, &m_update, &BackgroundUpdate::request);
    connect(this, &CostView::rowOpened, this,
            [=, this](int row) { withFunction(row, std::bind_front(&Session::activate, m_session)); });
    connect(this, &CostView::menuOpening, this, [=, this](QMenu& menu, int row) {
        withFunction(row, [&](FunctionId function) { addFunctionActions(menu, *m_session, function); });
    });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [=, this] { withFunction(onlySelectedRow(), std::bind_front(&Session::select, m_session)); });
}

void ChangeTable::setGrouping(Grouping grouping) {
    if (std::exchange(m_grouping, grouping) != grouping)
        m_update.request();
}

ChangeQuery ChangeTable::query() const {
    return {m_grouping, ChangeQuery::Key(header()->sortIndicatorSection()),
            header()->sortIndicatorOrder() == Qt::DescendingOrder, m_search->shownQuery()};
}

TableSource ChangeTable::table() const {
    return tableSource("rows", [query = query()](const Profile& profile, Progress&) {
        return changeData(comparisonOf(profile)->comparison(), query.grouping, ChangeModel::rowsFor(profile, query));
    });
}

void ChangeTable::fill() {
    m_update.start(
        [query = query()](const Profile& profile) { return ChangeModel::rowsFor(profile, query); },
        [this, grouping = m_grouping](const std::shared_ptr<const Profile>& profile, std::vector<ChangeRow> rows) {
            m_changes->setContent(profile, grouping, std::move(rows));
            showSelection();
        });
}

void ChangeTable::showSelection() {
    const std::optional<FunctionId> function = m_session->selectedFunction();
    for (int row = 0; function && row < m_changes->rowCount(); ++row) {
        if (m_changes->functionAt(row) == function) {
            if (!selectionModel()->isRowSelected(row))
                selectRow(row);
            return;
        }
    }
    clearSelection();
}

}  // namespace ember
