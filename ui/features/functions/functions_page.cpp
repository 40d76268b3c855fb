#include "ui/features/functions/functions_page.h"

#include "core/features/compare/compared_profile.h"
#include "core/query/group_names.h"
#include "core/query/order_text.h"
#include "ui/kit/controls.h"
#include "ui/kit/empty_view.h"
#include "ui/kit/layouts.h"
#include "ui/session/profile_table.h"

#include <QMenu>
#include <QSettings>

namespace ember {
namespace {

constexpr auto sortColumnSetting = "functions/sortColumn";
constexpr auto sortOrderSetting = "functions/sortOrder";
constexpr auto foldingSetting = "functions/foldTemplates";
constexpr std::array storedSortKeys{"self", "total", "name", "detail"};  // the setting is an index into these

}  // namespace

FunctionsPage::FunctionsPage(Session& session, Search& search)
    : m_session(&session),
      m_search(&search),
      m_table(new ProfileTable("functions", title())),
      m_changes(new ProfileTable("changes", tr("Changes"))),
      m_noMatch(new EmptyView),
      m_grouping(makeSwitch("grouping", tr("Group by"))),
      m_folding(new QAction(tr("Fold templates"), this)),
      m_update(*this, session, [this] { fill(); }) {
    addWidget(m_table);
    addWidget(m_changes);
    addWidget(m_noMatch);
    setFocusProxy(m_table);
    m_noMatch->setMessage({tr("No matching functions"),
                           tr("The search covers only the names of functions that have samples for this event."),
                           tr("Clear Search"), [this] { emit m_search->resetRequested(); }});
    for (auto grouping = raw(Grouping::Function); grouping <= raw(Grouping::Label); ++grouping)
        m_grouping->addTab(headingOf(Grouping(grouping)).name);

    m_table->enableSorting({ReportQuery::defaultKey}, TableView::Sorting::ByOwner);
    if (const uint column = QSettings().value(sortColumnSetting).toUInt(); column < storedSortKeys.size())
        m_table->setOrder(
            {storedSortKeys.at(column), QSettings().value(sortOrderSetting, -1).toInt() != Qt::AscendingOrder});
    m_changes->enableSorting({ChangeQuery::defaultKey}, TableView::Sorting::ByOwner);
    m_changes->setPlaceholder(tr("No matching functions"));
    m_changes->setShareOfName(0.3);  // it is the last column, so more would only be off screen

    const auto startOver = [this] {
        m_table->scrollToTop();
        m_update.request();
    };
    for (ProfileTable* table : {m_table, m_changes}) {
        table->setSelectionMode(QAbstractItemView::ExtendedSelection);
        table->attach(session, {.hasMenu = true, .selects = true, .activates = true, .follows = true});
        connect(table, &TableView::orderChanged, this, startOver);
    }
    connect(&session, &Session::documentChanged, this, &FunctionsPage::showTable);
    connect(&session, &Session::profileChanged, this, &FunctionsPage::offerGroupings);
    connect(&session, &Session::groupingRequested, this, [this](Grouping grouping) {
        setGrouping(grouping);
        m_session->showView("functions");
    });
    connect(&search, &Search::changed, &m_update, &BackgroundUpdate::request);
    connect(m_grouping, &QTabBar::currentChanged, this, startOver);
    connect(m_grouping, &QTabBar::currentChanged, this, &FunctionsPage::showTable);
    connect(m_grouping, &QTabBar::currentChanged, this, &FunctionsPage::offerFolding);
    connect(m_grouping, &QTabBar::currentChanged, this, &ViewPage::needsChanged);
    m_folding->setObjectName("foldTemplates");
    m_folding->setToolTip(tr("Show one row for all instances of a template"));
    m_folding->setCheckable(true);
    m_folding->setChecked(QSettings().value(foldingSetting).toBool());
    connect(m_folding, &QAction::toggled, this, [startOver](bool isFolded) {
        QSettings().setValue(foldingSetting, isFolded);
        startOver();
    });
    connect(m_table, &TableView::menuOpening, this, &FunctionsPage::fillMenu);
}

FunctionsPage::~FunctionsPage() {
    const TableOrder& order = m_table->order();
    QSettings().setValue(sortColumnSetting, int(std::ranges::find(storedSortKeys, order.key) - storedSortKeys.begin()));
    QSettings().setValue(sortOrderSetting, int(order.isDescending ? Qt::DescendingOrder : Qt::AscendingOrder));
}

QStringList FunctionsPage::command() const {
    QStringList words{showsChanges() ? "diff" : "report"};
    const Grouping grouping = query().grouping;
    if (grouping != Grouping::Function)
        words << "--by" << wordOf(grouping);
    if (groupsFunctions(grouping))
        words << optionsFor(m_search->shownQuery());
    if (showsChanges())
        return words << optionsFor(m_changes->order(), ChangeQuery::defaultKey);
    if (m_session->profile()->recording().events().size() > 1)
        words << "--all-events";
    return words << optionsFor(m_table->order(), ReportQuery::defaultKey);
}

TableSource FunctionsPage::table() const {
    if (showsChanges()) {
        return tableSource("rows", [query = changeQuery()](const Profile& profile, Progress&) {
            return comparisonTable(profile, query).data();
        });
    }
    return tableSource(
        "rows", [query = query()](const Profile& profile, Progress&) { return reportOf(profile, query).table.data(); });
}

QWidget* FunctionsPage::controls() {
    QToolButton* folding = makeToolButton({}, {}, "flat");
    folding->setDefaultAction(m_folding);
    connect(m_folding, &QAction::enabledChanged, folding, &QWidget::setVisible);
    return alignedRight({folding, m_grouping});
}

void FunctionsPage::setGrouping(Grouping grouping) {
    if (m_grouping->isTabVisible(raw(grouping)))
        m_grouping->setCurrentIndex(raw(grouping));
}

ReportQuery FunctionsPage::query() const {
    const bool folds = m_folding->isEnabled() && m_folding->isChecked();
    return {folds ? Grouping::Template : Grouping(m_grouping->currentIndex()), m_table->order(), m_search->result()};
}

ChangeQuery FunctionsPage::changeQuery() const {
    return {query().grouping, m_changes->order(), m_search->shownQuery()};
}

bool FunctionsPage::showsChanges() const {
    return m_session->profile() && comparisonOf(*m_session->profile()) && groupsFrames(query().grouping);
}

void FunctionsPage::offerGroupings() {
    const auto& profile = m_session->profile();
    int offered = 0;
    for (int index = 0; profile && index < m_grouping->count(); ++index) {
        const bool applies = canGroupBy(Grouping(index), profile->recording(), profile->filter().event);
        if (!applies && index == m_grouping->currentIndex())
            setGrouping(Grouping::Function);
        setTabVisible(*m_grouping, index, applies);
        offered += int(applies);
    }
    m_grouping->setVisible(offered > 1);
    offerFolding();
    showTable();
}

void FunctionsPage::offerFolding() {
    const auto& profile = m_session->profile();
    m_folding->setEnabled(profile && m_grouping->currentIndex() == raw(Grouping::Function) &&
                          canGroupBy(Grouping::Template, profile->recording(), profile->filter().event));
}

void FunctionsPage::fill() {
    if (showsChanges()) {
        m_table->clear();
        m_update.start(
            [query = changeQuery()](const Profile& profile) { return comparisonTable(profile, query, guiStyle); },
            std::bind_front(&ProfileTable::setContent, m_changes));
        return;
    }
    m_changes->clear();
    m_update.start(
        [query = query()](const Profile& profile) { return reportOf(profile, query, guiStyle).table; },
        [this, grouping = query().grouping](const std::shared_ptr<const Profile>& profile, ColumnTable table) {
            m_shownGrouping = grouping;
            m_table->setShareOfName(groupsFunctions(grouping) ? ColumnLayout::defaultShareOfName : 0.2);
            m_table->setContent(profile, std::move(table));
            showTable();
        });
}

void FunctionsPage::showTable() {
    const bool isUnmatched = m_table->profile() && m_search->result() && m_table->rowCount() == 0;
    if (showsChanges())
        showPart(m_changes);
    else
        showPart(isUnmatched ? static_cast<QWidget*>(m_noMatch) : m_table);
}

void FunctionsPage::fillMenu(QMenu& menu, int row) {
    const Recording& recording = m_table->profile()->recording();
    const GroupId group = m_table->rowAt<Report::Row>(row).id;
    const QString name = labelOf(recording, m_shownGrouping, group).name.replace('&', "&&");
    for (const bool excludes : {false, true}) {
        if (const auto step = stepFor(recording, m_shownGrouping, group, excludes)) {
            menu.addAction((excludes ? tr("Exclude %1") : tr("Show Only %1")).arg(name), m_session,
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
