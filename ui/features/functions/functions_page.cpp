#include "ui/features/functions/functions_page.h"

#include "core/features/compare/compared_profile.h"
#include "core/features/functions/order_text.h"
#include "core/features/ratios/ratio.h"
#include "core/query/group_names.h"
#include "ui/features/compare/change_table.h"
#include "ui/features/functions/report_columns.h"
#include "ui/kit/empty_view.h"
#include "ui/kit/switches.h"
#include "ui/kit/table/cost_view.h"
#include "ui/session/function_menu.h"

#include <QHeaderView>
#include <QMenu>
#include <QSettings>

namespace ember {
namespace {

constexpr auto sortColumnSetting = "functions/sortColumn";
constexpr auto sortOrderSetting = "functions/sortOrder";

}  // namespace

FunctionsPage::FunctionsPage(Session& session, Search& search)
    : m_session(&session),
      m_search(&search),
      m_model(new ReportModel),
      m_table(new CostView(m_model, ReportModel::NameColumn)),
      m_changes(new ChangeTable(session, search)),
      m_noMatch(new EmptyView),
      m_grouping(makeSwitch("grouping", tr("Group by"))),
      m_update(*this, session, [this] { fill(); }) {
    addWidget(m_table);
    addWidget(m_changes);
    addWidget(m_noMatch);
    setFocusProxy(m_table);
    m_noMatch->setMessage({tr("No function matches"),
                           tr("The search looks at the names of the functions that have samples of this event."),
                           tr("Clear the Search"), [this] { emit m_search->resetRequested(); }});
    for (auto grouping = raw(Grouping::Function); grouping <= raw(Grouping::Source); ++grouping)
        m_grouping->addTab(headingOf(Grouping(grouping)).name);

    m_table->setObjectName("functions");
    m_table->setAccessibleName(title());
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    setUpColumns();

    const auto startOver = [this] {
        m_table->scrollToTop();
        m_update.request();
    };
    connect(&session, &Session::documentChanged, this, [this] { showReport(nullptr, std::nullopt); });
    connect(&session, &Session::profileChanged, this, &FunctionsPage::offerGroupings);
    connect(&session, &Session::groupingRequested, this, [this](Grouping grouping) {
        setGrouping(grouping);
        m_session->showView("functions");
    });
    connect(&session, &Session::viewChanged, this, &FunctionsPage::showSelection);
    connect(&search, &Search::changed, &m_update, &BackgroundUpdate::request);
    connect(m_grouping, &QTabBar::currentChanged, this, startOver);
    connect(m_grouping, &QTabBar::currentChanged, this, &FunctionsPage::showTable);
    connect(m_table->header(), &QHeaderView::sortIndicatorChanged, this, startOver);
    connect(m_table, &CostView::rowOpened, this, [this](int row) {
        if (const std::optional<FunctionId> function = m_model->functionAt(row))
            m_session->activate(*function);
    });
    connect(m_table, &CostView::menuOpening, this, &FunctionsPage::fillMenu);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const std::optional<int> row = m_table->onlySelectedRow();
        if (const auto function = row ? m_model->functionAt(*row) : std::nullopt)
            m_session->select(*function);
    });
}

FunctionsPage::~FunctionsPage() {
    QSettings().setValue(sortColumnSetting, m_table->header()->sortIndicatorSection());
    QSettings().setValue(sortOrderSetting, int(m_table->header()->sortIndicatorOrder()));
}

QStringList FunctionsPage::command() const {
    const Profile& profile = *m_session->profile();
    const bool showsChanges = currentWidget() == m_changes;
    QStringList words{showsChanges ? "diff" : "report"};
    if (const Grouping grouping = query().grouping; grouping != Grouping::Function)
        words << "--by" << wordOf(grouping);
    else
        words << optionsFor(m_search->shownQuery());
    if (showsChanges) {
        const ChangeQuery changes = m_changes->query();
        return words << orderOptionsFor(ChangeQuery::keyNames.at(raw(changes.key)), changes.isFalling, "delta");
    }
    if (profile.recording().events().size() > 1)
        words << "--all-events";
    return words << optionsFor(profile.recording(), ratiosOf(profile), query().order);
}

TableSource FunctionsPage::table() const {
    if (currentWidget() == m_changes)
        return m_changes->table();
    return tableSource(
        "rows", [query = query()](const Profile& profile, Progress&) { return query.answerFrom(profile).data(); });
}

QWidget* FunctionsPage::controls() {
    return alignedRight({m_grouping});
}

void FunctionsPage::setGrouping(Grouping grouping) {
    if (m_grouping->isTabVisible(raw(grouping)))
        m_grouping->setCurrentIndex(raw(grouping));
}

ReportQuery FunctionsPage::query() const {
    const QHeaderView& header = *m_table->header();
    const int ratios = m_session->profile() ? int(ratiosOf(*m_session->profile()).size()) : 0;
    return {Grouping(m_grouping->currentIndex()),
            ReportModel::orderBy(header.sortIndicatorSection(), header.sortIndicatorOrder(), ratios),
            m_search->result()};
}

void FunctionsPage::setUpColumns() {
    QHeaderView* header = m_table->header();
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);

    const QSettings settings;
    const int column = settings.value(sortColumnSetting).toInt();
    const bool isRising = settings.value(sortOrderSetting, -1).toInt() == Qt::AscendingOrder;
    if (column >= 0 && column < ReportModel::FirstExtraColumn)
        header->setSortIndicator(column, isRising ? Qt::AscendingOrder : Qt::DescendingOrder);
    else
        header->setSortIndicator(ReportModel::SelfColumn, Qt::DescendingOrder);
}

void FunctionsPage::offerGroupings() {
    const auto& profile = m_session->profile();
    int offered = 0;
    for (int index = 0; profile && index < m_grouping->count(); ++index) {
        const bool applies = canGroupBy(Grouping(index), profile->recording(), profile->filter().event);
        if (!applies && index == m_grouping->currentIndex())
            setGrouping(Grouping::Function);
        m_grouping->setTabVisible(index, applies);
        offered += int(applies);
    }
    m_grouping->setVisible(offered > 1);
    m_grouping->updateGeometry();
    showTable();
}

void FunctionsPage::fill() {
    m_update.start([query = query()](const Profile& profile) { return query.answerFrom(profile); },
                   std::bind_front(&FunctionsPage::showReport, this));
}

void FunctionsPage::showReport(std::shared_ptr<const Profile> profile, std::optional<Report> report) {
    m_model->setContent(std::move(profile), std::move(report));
    arrangeColumns(*m_table, *m_model);
    QHeaderView* header = m_table->header();
    const int sorted = header->sortIndicatorSection();
    if (m_model->profile() && (sorted >= header->count() || header->isSectionHidden(sorted)))
        header->setSortIndicator(ReportModel::SelfColumn, Qt::DescendingOrder);

    showTable();
    showSelection();
}

void FunctionsPage::showTable() {
    const auto grouping = Grouping(m_grouping->currentIndex());
    QWidget* table = m_table;
    if (m_session->profile() && comparisonOf(*m_session->profile()) && groupsFrames(grouping))
        table = m_changes;
    m_changes->setGrouping(grouping);
    const bool isUnmatched = table == m_table && m_model->profile() && m_search->result() && m_model->rowCount() == 0;
    setCurrentWidget(isUnmatched ? m_noMatch : table);
    setFocusProxy(currentWidget());
}

void FunctionsPage::showSelection() {
    if (m_model->grouping() != Grouping::Function)
        return;
    const std::optional<FunctionId> function = m_session->selectedFunction();
    const QModelIndex index = function ? m_model->indexOf(*function) : QModelIndex();
    if (!index.isValid())
        m_table->clearSelection();
    else if (!m_table->selectionModel()->isSelected(index))
        m_table->selectRow(index.row());
}

void FunctionsPage::fillMenu(QMenu& menu, int row) {
    if (const std::optional<FunctionId> function = m_model->functionAt(row))
        addFunctionActions(menu, *m_session, *function);
    const Recording& recording = m_model->profile()->recording();
    const QString name = labelOf(recording, m_model->grouping(), m_model->groupAt(row)).name.replace('&', "&&");
    for (const bool excludes : {false, true}) {
        if (const auto step = stepFor(recording, m_model->grouping(), m_model->groupAt(row), excludes)) {
            menu.addAction((excludes ? tr("Leave Out %1") : tr("Only %1")).arg(name), m_session,
                           [session = m_session, step] { session->addStep(*step); });
        }
    }
    menu.addSeparator();
    menu.addActions(actions());
}

template <>
ViewPage* makePage<"functions">(const PageContext& context) {
    auto* page = new FunctionsPage(context.session, context.search);
    page->addActions(context.tableExports);
    return page;
}

}  // namespace ember
