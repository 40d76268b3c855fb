#include "ui/features/branches/branches_page.h"

#include "core/features/functions/order_text.h"
#include "ui/features/branches/branch_model.h"
#include "ui/kit/labels.h"
#include "ui/kit/table/cost_view.h"
#include "ui/kit/tooltips.h"

#include <QHeaderView>
#include <QMenu>

namespace ember {

BranchesPage::BranchesPage(Session& session)
    : m_session(&session),
      m_model(new BranchModel),
      m_table(new CostView(m_model, BranchModel::FromColumn)),
      m_note(new ElidedLabel),
      m_update(*this, session, [this] { fill(); }) {
    addWidget(m_table);
    setFocusProxy(m_table);
    m_table->setObjectName("branches");
    m_table->setAccessibleName(title());
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QHeaderView* header = m_table->header();
    header->setSectionResizeMode(BranchModel::ToColumn, QHeaderView::Stretch);
    header->resizeSection(BranchModel::CyclesColumn, 16 * fontMetrics().horizontalAdvance('x'));
    header->setSectionsClickable(true);
    header->setSortIndicatorShown(true);
    header->setSortIndicator(BranchModel::TakenColumn, Qt::DescendingOrder);

    connect(header, &QHeaderView::sectionClicked, this, [this, header](int column) {
        header->setSortIndicator(std::max<int>(column, BranchModel::TakenColumn), Qt::DescendingOrder);
        m_update.request();
    });
    connect(&session, &Session::documentChanged, this, [this] { m_model->setContent(nullptr, {}); });
    connect(m_table, &CostView::menuOpening, this, &BranchesPage::fillMenu);
    connect(m_table, &CostView::rowOpened, this, [this](int row) {
        const BranchEnd& from = m_model->branchAt(row).from;
        m_session->showSource(from.function, from.line);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const std::optional<int> row = m_table->onlySelectedRow())
            m_session->select(m_model->branchAt(*row).from.function);
    });
}

// The columns of numbers are in the order of the keys.
BranchOrder BranchesPage::order() const {
    return BranchOrder(std::max(m_table->header()->sortIndicatorSection() - BranchModel::TakenColumn, 0));
}

QStringList BranchesPage::command() const {
    return QStringList{"report", "--by", "branch"} +
           orderOptionsFor(branchOrderNames.at(raw(order())), true, branchOrderNames.front());
}

TableSource BranchesPage::table() const {
    return tableSource("rows", [order = order()](const Profile& profile, Progress& progress) {
        return BranchReport::make(profile.recording(), profile.selection(), 0, progress, order)
            .data(profile.recording());
    });
}

QWidget* BranchesPage::legend() {
    m_note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return m_note;
}

void BranchesPage::fill() {
    if (!appliesTo(*m_session->profile()))
        return;
    m_update.start(
        [order = order()](const Profile& profile, Progress& progress) {
            return BranchReport::make(profile.recording(), profile.selection(), 0, progress, order);
        },
        [this](const std::shared_ptr<const Profile>& profile, BranchReport report) {
            m_model->setContent(profile, std::move(report));
            for (int column = 0; column < m_model->columnCount(); ++column)
                m_table->setColumnHidden(column, !m_model->isWorthShowing(column));
            m_note->setText(branchNote(profile->event()));
            m_note->setToolTip(plainTooltip(m_note->text()));
        });
}

void BranchesPage::fillMenu(QMenu& menu, int row) {
    const BranchRow& branch = m_model->branchAt(row);
    for (const auto& [title, end] :
         {std::pair(tr("Show Where It &Starts"), branch.from), std::pair(tr("Show Where It &Leads"), branch.to)})
        menu.addAction(title, this, [this, place = end] { m_session->showSource(place.function, place.line); });
}

template <>
ViewPage* makePage<"branches">(const PageContext& context) {
    return new BranchesPage(context.session);
}

}  // namespace ember
