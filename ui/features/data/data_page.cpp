#include "ui/features/data/data_page.h"

#include "core/features/data/data_report.h"
#include "core/query/order_text.h"
#include "core/table/mapped.h"
#include "core/table/plain_text.h"
#include "ui/kit/controls.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/session/profile_table.h"

#include <QMenu>

namespace ember {
namespace {

ColumnTable sortedDataTable(const DataGroups& groups, const TableOrder& order) {
    ColumnTable table = dataTable(groups, guiStyle);
    table.sort(order);
    return table;
}

void showText(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

}  // namespace

DataPage::DataPage(Session& session)
    : m_session(&session),
      m_switch(makeSwitch("dataGrouping", tr("Group accesses by"),
                          mapped(dataGroupings, [](const DataGroupingNames& names) { return Tr::tr(names.plural); }))),
      m_notes(paragraph({})),
      m_table(new ProfileTable("dataGroups", title())),
      m_subject(nameLabel()),
      m_verdict(paragraph({})),
      m_head(frameWith("dataHead", makeColumn({{12, 8, 12, 8}, 3}, {m_subject, m_verdict}))),
      m_sites(new ProfileTable("dataSites", tr("Source lines that access it"))),
      m_update(*this, session, [this] { fill(); }) {
    constexpr double shareOfName = 0.22;  // of the width; the names are short, and the other columns many
    m_notes->setObjectName("dataNotes");
    m_notes->hide();
    m_verdict->setObjectName("sharingVerdict");
    m_head->hide();
    QSplitter* splitter = makeSplitter(Qt::Vertical, {widgetWith(makeColumn(flush, {m_notes, {m_table, 1}})),
                                                      widgetWith(makeColumn(flush, {m_head, {m_sites, 1}}))});
    splitter->setSizes({1000, 1000});
    addWidget(splitter);
    setFocusProxy(m_table);
    m_table->setPlaceholder(tr("No data access matches the filter."));
    m_table->setShareOfName(shareOfName);
    m_sites->setShareOfName(shareOfName);
    m_table->enableSorting({}, TableView::Sorting::ByOwner);
    m_table->attach(session);
    m_sites->enableSorting({}, TableView::Sorting::InPlace);
    m_sites->attach(session, {.hasMenu = true, .selects = true});

    connect(m_switch, &QTabBar::currentChanged, this, [this] {
        m_table->setOrder({});
        m_update.request();
    });
    connect(m_table, &TableView::orderChanged, this, [this] { m_update.request(); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &DataPage::fillSites);
    connect(m_table, &TableView::menuOpening, this, &DataPage::fillMenu);
    connect(m_table, &TableView::rowOpened, this, &DataPage::openCostliestSite);
    connect(m_sites, &TableView::rowOpened, this, &DataPage::openSite);
}

bool DataPage::appliesTo(const Profile& profile) const {
    return !accessEventsOf(profile.recording(), profile.filter().event).empty();
}

QStringList DataPage::command() const {
    const QStringList words{"data", "--by", dataGroupings.at(positionOf(grouping())).word};
    return m_table->hasDefaultOrder() ? words : words + optionsFor(m_table->order(), {});
}

// The page shows the events that have addresses, whichever is current. The command refuses any other.
Filter DataPage::filterForCommand(const Profile& profile) const {
    Filter filter = profile.filter();
    if (profile.event().samples.dataAddress.empty() && appliesTo(profile))
        filter.event = accessEventsOf(profile.recording(), filter.event).front();
    return filter;
}

TableSource DataPage::table() const {
    return tableSource("rows", [by = grouping(), order = m_table->order()](const Profile& profile, Progress& progress) {
        return sortedDataTable(DataGroups::of(profile, by, progress), order).data();
    });
}

QWidget* DataPage::controls() {
    return alignedRight({m_switch});
}

DataGrouping DataPage::grouping() const {
    return dataGroupings.at(m_switch->currentIndex()).grouping;
}

void DataPage::fill() {
    const Profile& current = *m_session->profile();
    if (!appliesTo(current))
        return;
    setTabVisible(*m_switch, int(positionOf(DataGrouping::MemoryLevel)),
                  current.recording().labels().hasKey(memoryLevelLabel));
    m_update.start(
        [by = grouping(), order = m_table->order()](const Profile& profile, Progress& progress) {
            const DataGroups& groups = DataGroups::of(profile, by, progress);
            return std::pair(&groups, sortedDataTable(groups, order));
        },
        [this](const std::shared_ptr<const Profile>& profile, std::pair<const DataGroups*, ColumnTable> result) {
            showGroups(profile, *result.first, std::move(result.second));
        });
}

void DataPage::showGroups(const std::shared_ptr<const Profile>& profile, const DataGroups& groups, ColumnTable table) {
    m_table->clear();
    m_groups = &groups;
    m_table->setContent(profile, std::move(table));
    setNote(summarize(groups));
    showText(*m_notes, notesOn(groups).join('\n'));
    const auto wasSelected = [&](const DataGroup& group) { return groups.identityOf(group) == m_selected; };
    if (m_table->rowCount() > 0)
        m_table->selectRow(m_table->findRow<DataGroup>(wasSelected).value_or(0));
    else
        fillSites();
}

void DataPage::fillSites() {
    const std::optional<int> row = m_table->onlySelectedRow();
    m_sitesJob.cancel();
    m_sites->clear();
    m_opensSite = false;
    m_head->setVisible(row.has_value());
    if (!row)
        return;
    const DataGroup group = m_table->rowAt<DataGroup>(*row);
    m_selected = m_groups->identityOf(group);
    m_subject->setText(titleOf(*m_groups, group));
    showText(*m_verdict, group.verdict ? group.verdict->explanation() : QString());
    m_sitesJob.start(
        [profile = m_table->profile(), groups = m_groups, group](Progress& progress) {
            return accessSiteTable(*groups, accessSitesOf(*groups, {&group, 1}, profile->ownership(), progress),
                                   guiStyle);
        },
        [this, profile = m_table->profile()](ColumnTable sites) {
            if (profile != m_table->profile())  // another recording was opened meanwhile
                return;
            m_sites->setContent(profile, std::move(sites));
            if (m_opensSite)
                openCostliestSite();
        },
        [this](const QString& message) { emit m_session->failed(message); });
}

void DataPage::fillMenu(QMenu& menu, int row) {
    const auto& group = m_table->rowAt<DataGroup>(row);
    const QString name = printable(m_groups->nameOf(group)).replace('&', "&&");
    for (const bool excludes : {false, true}) {
        if (const std::optional<FilterStep> step = m_groups->stepFor(group, excludes)) {
            menu.addAction((excludes ? tr("Exclude %1") : tr("Show Only %1")).arg(name), this,
                           [this, chosen = *step] { m_session->addStep(chosen); });
        }
    }
}

void DataPage::openCostliestSite() {
    m_opensSite = m_sites->rowCount() == 0;
    if (!m_opensSite)
        openSite(std::ranges::max(std::views::iota(0, m_sites->rowCount()), {},
                                  [this](int row) { return m_sites->rowAt<AccessSite>(row).cost.rank(); }));
}

// The Source page shows one event, and this line may have samples of only another.
void DataPage::openSite(int row) {
    const AccessSite site = m_sites->rowAt<AccessSite>(row);
    if (site.event != m_session->view().filter.event)
        m_session->showEvent(site.event);
    m_session->showSource(site.function, site.line.number > 0 ? std::optional(site.line) : std::nullopt);
}

template <>
ViewPage* makePage<"data">(const PageContext& context) {
    return new DataPage(context.session);
}

}  // namespace ember
