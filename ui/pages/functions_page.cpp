#include "ui/pages/functions_page.h"

#include "ui/widgets/cell_delegates.h"
#include "ui/widgets/empty_view.h"
#include "ui/widgets/theme.h"

#include <QHeaderView>
#include <QSettings>
#include <QTreeView>

namespace ember {
namespace {

constexpr auto columnsSetting = "functions/columns";

bool namesModules(const Recording& recording) {
    return std::ranges::any_of(recording.modules(), [](const Module& module) {
        return module.kind != ModuleKind::Text && module.kind != ModuleKind::Unknown;
    });
}

}  // namespace

FunctionsPage::FunctionsPage(Session& session, Search& search)
    : m_session(&session),
      m_search(&search),
      m_model(new FunctionTableModel(this)),
      m_table(new QTreeView),
      m_noMatch(new EmptyView) {
    addWidget(m_table);
    addWidget(m_noMatch);
    setFocusProxy(m_table);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_noMatch->setMessage({tr("No function matches"),
                           tr("The search looks at the names of the functions that have samples of this event."),
                           tr("Clear the Search"), [this] { emit searchResetRequested(); }});

    m_table->setAccessibleName(title());
    m_table->setModel(m_model);
    m_table->setRootIsDecorated(false);
    m_table->setUniformRowHeights(true);
    setUpColumns();

    connect(&session, &Session::profileChanged, this, &FunctionsPage::fill);
    connect(&search, &Search::changed, this, &FunctionsPage::fill);
    connect(&session, &Session::viewChanged, this, &FunctionsPage::showSelection);
    connect(m_model, &FunctionTableModel::modelReset, this, &FunctionsPage::showSelection);
    connect(m_table->header(), &QHeaderView::sectionClicked, m_table, &QTreeView::scrollToTop);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& rows) {
                if (!rows.empty())
                    m_session->select(m_model->functionAt(rows.front().top()));
            });
}

FunctionsPage::~FunctionsPage() {
    QSettings().setValue(columnsSetting, m_table->header()->saveState());
}

void FunctionsPage::setUpColumns() {
    const auto colorOf = [this](const QModelIndex& index) {
        const FunctionId function = m_model->functionAt(index.row());
        return toColor(fillByKind(m_session->profile()->recording(), function, theme().appearance));
    };
    m_table->setItemDelegateForColumn(FunctionTableModel::NameColumn, new NameDelegate(colorOf, this));

    QHeaderView* header = m_table->header();
    for (const int column : {FunctionTableModel::SelfColumn, FunctionTableModel::TotalColumn}) {
        m_table->setItemDelegateForColumn(column, new CostDelegate(this));
        header->resizeSection(column, CostDelegate::columnWidth(fontMetrics()));
    }
    header->setStretchLastSection(false);
    header->setSectionResizeMode(FunctionTableModel::NameColumn, QHeaderView::Stretch);
    header->resizeSection(FunctionTableModel::ModuleColumn, 32 * fontMetrics().averageCharWidth());
    header->setSortIndicator(FunctionTableModel::SelfColumn, Qt::DescendingOrder);
    header->restoreState(QSettings().value(columnsSetting).toByteArray());
    m_table->setSortingEnabled(true);
}

void FunctionsPage::fill() {
    const auto& profile = m_session->profile();
    m_model->setContent(profile, m_search->result().get());
    m_table->setColumnHidden(FunctionTableModel::ModuleColumn, profile && !namesModules(profile->recording()));
    const bool isUnmatched = m_search->result() && m_model->rowCount() == 0;
    setCurrentWidget(isUnmatched ? static_cast<QWidget*>(m_noMatch) : m_table);
}

void FunctionsPage::showSelection() {
    const std::optional<FunctionId> function = m_session->selectedFunction();
    const QModelIndex index = function ? m_model->indexOf(*function) : QModelIndex();
    if (!index.isValid()) {
        m_table->clearSelection();
    } else if (!m_table->selectionModel()->isSelected(index)) {
        m_table->setCurrentIndex(index);
        m_table->scrollTo(index);
    }
}

}  // namespace ember
