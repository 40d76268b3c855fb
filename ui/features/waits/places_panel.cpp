#include "ui/features/waits/places_panel.h"

#include "core/features/waits/wait_notes.h"
#include "core/table/units.h"
#include "ui/features/waits/wait_place_model.h"
#include "ui/kit/link_row.h"
#include "ui/kit/table/cell_delegate.h"
#include "ui/kit/table/cost_view.h"
#include "ui/session/function_menu.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>

namespace ember {
namespace {

QString totalsOf(std::span<const WaitPlace> places) {
    Nanoseconds blocked = 0;
    Nanoseconds runnable = 0;
    for (const WaitPlace& place : places) {
        (place.kind == WaitPlace::Kind::Blocked ? blocked : runnable) += place.total;
        runnable += place.thenRunnable;
    }
    return PlacesPanel::tr("Blocked for %1, and without a CPU for %2.")
        .arg(formatDuration(blocked), formatDuration(runnable));
}

}  // namespace

PlacesPanel::PlacesPanel(Session& session)
    : m_session(&session),
      m_model(new WaitPlaceModel),
      m_table(new CostView(m_model, WaitPlaceModel::FunctionColumn)),
      m_notes(new LinkRow("placeNotes", "warning")),
      m_footer(new LinkRow("placeTotals", "footer")),
      m_update(*this, session, [this] { fill(); }) {
    m_table->setObjectName("waitPlaces");
    m_table->setAccessibleName(tr("Places"));
    m_table->setPlaceholder(tr("No thread waited here. Threads shows how they spent their time."));
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setShareOfName(0.3);  // what it calls is a name too
    QHeaderView* header = m_table->header();
    const int letter = fontMetrics().horizontalAdvance('x');
    for (const auto& [column, letters] : {std::pair(WaitPlaceModel::CountColumn, 10),
                                          {WaitPlaceModel::LongestColumn, 11},
                                          {WaitPlaceModel::StateColumn, 17},
                                          {WaitPlaceModel::LineColumn, 18},
                                          {WaitPlaceModel::CalleeColumn, 22}})
        header->resizeSection(column, letters * letter);
    header->resizeSection(WaitPlaceModel::TimeColumn, CellDelegate::narrowCostWidth(fontMetrics()) + (2 * letter));
    header->setSortIndicator(WaitPlaceModel::TimeColumn, Qt::DescendingOrder);
    m_table->setSortingEnabled(true);
    setFocusProxy(m_table);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_notes);
    column->addWidget(m_table, 1);
    column->addWidget(m_footer);

    connect(&session, &Session::documentChanged, this, [this] { m_model->setContent(nullptr, {}); });
    connect(m_table, &CostView::rowOpened, this, &PlacesPanel::openSource);
    connect(m_table, &CostView::menuOpening, this, &PlacesPanel::fillMenu);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        const std::optional<int> row = m_table->onlySelectedRow();
        if (const auto function = row ? m_model->functionAt(*row) : std::nullopt)
            m_session->select(*function);
    });
}

void PlacesPanel::fill() {
    m_update.start(
        [](const Profile& profile, Progress& progress) {
            const Recording& recording = profile.recording();
            return std::pair(waitsByPlace(recording, profile.filter(), profile.tree(), profile.ownership(), progress),
                             notesOnSchedule(recording, waitsByThread(recording, profile.filter())));
        },
        [this](const std::shared_ptr<const Profile>& profile,
               std::pair<std::vector<WaitPlace>, std::vector<Diagnostic>> result) {
            auto& [places, notes] = result;
            std::ranges::move(notesOnPlaces(places), std::inserter(notes, notes.begin()));
            m_notes->setContent(joinMessages(notes));
            m_footer->setContent(places.empty() ? QString() : totalsOf(places),
                                 {{tr("Show the off-CPU flame graph"), {}, [this] { showFlameGraph(); }}});
            m_model->setContent(profile, std::move(places));
            for (int column = 0; column < WaitPlaceModel::ColumnCount; ++column)
                m_table->setColumnHidden(column, !m_model->isWorthShowing(column));
        });
}

void PlacesPanel::openSource(int row) {
    const WaitSite site = m_model->placeAt(row).site;
    if (site.function)
        m_session->showWaitingLine(*site.function, site.line);
}

void PlacesPanel::showFlameGraph() {
    if (const std::optional<EventId> event = m_session->profile()->recording().offCpuEvent())
        m_session->showEvent(*event);
    m_session->showView("flame");
}

void PlacesPanel::fillMenu(QMenu& menu, int row) {
    const WaitPlace& place = m_model->placeAt(row);
    if (place.count > 0) {
        menu.addAction(
            tr("Show the Lon&gest on the Timeline"), this,
            [this, moment = Moment{place.longestThread, place.longestStart}] { m_session->showMoment(moment); });
    }
    if (place.site.function)
        addFunctionActions(menu, *m_session, *place.site.function);
}

}  // namespace ember
