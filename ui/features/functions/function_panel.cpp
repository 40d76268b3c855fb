#include "ui/features/functions/function_panel.h"

#include "core/features/waits/spell_text.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/features/compare/change_grid.h"
#include "ui/features/compare/change_model.h"
#include "ui/features/functions/call_list_model.h"
#include "ui/features/ratios/ratio_list.h"
#include "ui/features/source/line_list_model.h"
#include "ui/kit/labels.h"
#include "ui/kit/switches.h"
#include "ui/kit/table/cell_delegate.h"
#include "ui/kit/table/cost_view.h"
#include "ui/kit/tooltips.h"
#include "ui/session/function_menu.h"

#include "core/features/compare/compared_profile.h"
#include "ui/session/function_tooltip.h"
#include <QGridLayout>
#include <QHeaderView>
#include <QMenu>
#include <QStackedLayout>
#include <QToolButton>

namespace ember {
namespace {

constexpr int maxHottest = 50;
constexpr int hottestPage = 0;
constexpr int detailsPage = 1;
constexpr int changesPage = 2;

CallListModel* makeCallModel(const QString& title) {
    return new CallListModel(
        title, FunctionPanel::tr("Of its total"),
        FunctionPanel::tr("The cost of these calls, and its share of the selected function’s total"));
}

}  // namespace

FunctionPanel::FunctionPanel(Session& session)
    : m_session(&session),
      m_pages(new QStackedLayout(this)),
      m_name(new ElidedLabel),
      m_place(new ElidedLabel),
      m_changeGrid(new ChangeGrid),
      m_changes(new ChangeModel(tr("Largest changes"))),
      m_hottest(
          new CallListModel(tr("Hottest functions"), tr("Self"), tr("Select one to see its callers and callees"))),
      m_callers(makeCallModel(tr("Callers"))),
      m_callees(makeCallModel(tr("Callees"))),
      m_lines(new LineListModel),
      m_update(*this, session, [this] { fill(); }),
      m_lineUpdate(*this, session, [this] { fillLines(); }) {
    m_pages->addWidget(makeList("hottest", m_hottest));
    m_pages->addWidget(makeDetails());
    m_pages->addWidget(makeChangeList());
    for (auto* area : findChildren<QAbstractScrollArea*>())
        area->viewport()->installEventFilter(this);

    connect(&session, &Session::documentChanged, this, &FunctionPanel::clear);
    connect(&session, &Session::viewChanged, this, [this] {
        if (m_session->selectedFunction() == m_function)
            return;
        m_lines->setContent(nullptr, {}, 0);
        m_update.request();
        m_lineUpdate.request();
    });
}

QWidget* FunctionPanel::makeDetails() {
    m_name->setProperty("role", "name");
    m_name->setColor(&Theme::text);
    QToolButton* deselect = makeDeselectButton();
    connect(deselect, &QToolButton::clicked, this, [this] { walkTo(std::nullopt); });

    auto* head = new QGridLayout;
    head->setContentsMargins(12, 6, 6, 8);
    head->setSpacing(2);
    head->addWidget(m_name, 0, 0, 1, 2);
    head->addWidget(deselect, 0, 2);
    head->addWidget(m_place, 1, 0, 1, 3);
    head->setColumnStretch(0, 1);

    m_costGrid = new QWidget;
    auto* costs = new QGridLayout(m_costGrid);
    costs->setContentsMargins(12, 2, 6, 8);
    costs->setSpacing(2);
    for (const int column : {0, 1}) {
        costs->addWidget(plainLabel(column == 0 ? tr("Self") : tr("Total"), "muted"), 0, column);
        costs->addWidget(m_costs.at(column) = plainLabel(), 1, column);
        costs->setColumnStretch(column, 1);
    }
    for (QLabel* label : std::initializer_list<QLabel*>{m_name, m_place, m_costs[0], m_costs[1]})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(head);
    column->addWidget(m_costGrid);
    column->addWidget(m_changeGrid);
    column->addWidget(new RatioList(*m_session));
    column->addWidget(makeList("callers", m_callers), 1);
    column->addWidget(makeList("callees", m_callees), 1);
    column->addWidget(makeLineList(), 1);
    return details;
}

CostView* FunctionPanel::makeChangeList() {
    auto* list = new CostView(m_changes, ChangeModel::NameColumn);
    list->setObjectName("largestChanges");
    list->setAccessibleName(tr("Largest changes"));
    for (int column = 0; column < ChangeModel::ColumnCount; ++column)
        list->setColumnHidden(column, column != ChangeModel::ChangeColumn && column != ChangeModel::NameColumn);
    list->header()->moveSection(ChangeModel::NameColumn, 0);
    list->header()->resizeSection(ChangeModel::ChangeColumn, CellDelegate::changeWidth(fontMetrics()));
    list->viewport()->setCursor(Qt::PointingHandCursor);
    connect(list, &CostView::rowOpened, this, [this](int row) { walkTo(m_changes->functionAt(row)); });
    connect(list, &CostView::clicked, this,
            [this](const QModelIndex& index) { walkTo(m_changes->functionAt(index.row())); });
    return list;
}

CostView* FunctionPanel::makeLineList() {
    auto* list = new CostView(m_lines, LineListModel::LineColumn);
    list->setObjectName("hotLines");
    list->setAccessibleName(tr("Hottest lines"));
    list->hideColumn(LineListModel::FunctionColumn);
    list->hideColumn(LineListModel::SelfColumn);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    list->header()->resizeSection(LineListModel::TotalColumn, CellDelegate::narrowCostWidth(fontMetrics()));
    list->hide();
    const auto open = [this](int row) { m_session->showSource(*m_lines->functionAt(row), m_lines->lineAt(row)); };
    connect(list, &CostView::rowOpened, this, open);
    connect(list, &CostView::clicked, this, [open](const QModelIndex& index) { open(index.row()); });
    connect(m_lines, &LineListModel::modelReset, list, [this, list] {
        if (m_lines->profile() || !m_session->profile() || !m_session->profile()->recording().code())
            list->setVisible(m_lines->rowCount() > 0);
    });
    return list;
}

// The first click has selected the function, and put other rows under the pointer.
bool FunctionPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseButtonDblClick)
        mouseDoubleClickEvent(&dynamic_cast<QMouseEvent&>(*event));
    return event->type() == QEvent::MouseButtonDblClick;
}

void FunctionPanel::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_session->selectedFunction() && !m_session->view().line && event->button() == Qt::LeftButton)
        m_session->activate(*m_session->selectedFunction());
}

CostView* FunctionPanel::makeList(const char* name, CallListModel* model) {
    auto* list = new CostView(model, CallListModel::NameColumn);
    list->setObjectName(name);
    list->setAccessibleName(model->headerData(CallListModel::NameColumn, Qt::Horizontal, Qt::DisplayRole).toString());
    list->setPlaceholder(tr("None in these samples"));
    list->viewport()->setCursor(Qt::PointingHandCursor);
    list->header()->resizeSection(CallListModel::CostColumn, CellDelegate::narrowCostWidth(fontMetrics()));
    connect(list, &CostView::rowOpened, this, [this, model](int row) { walkTo(model->functionAt(row)); });
    connect(list, &CostView::clicked, this,
            [this, model](const QModelIndex& index) { walkTo(model->functionAt(index.row())); });
    connect(list, &CostView::menuOpening, this,
            [this, model](QMenu& menu, int row) { addFunctionActions(menu, *m_session, *model->functionAt(row)); });
    connect(model, &CallListModel::modelReset, list, [list, model] {
        list->scrollToTop();
        if (list->hasFocus() && model->rowCount() > 0)
            list->selectRow(0);  // so that Enter walks on
    });
    return list;
}

void FunctionPanel::clear() {
    for (CallListModel* model : {m_hottest, m_callers, m_callees})
        model->setContent(nullptr, {}, 0);
    m_lines->setContent(nullptr, {}, 0);
    m_changes->setContent(nullptr, Grouping::Function, {});
    m_pages->setCurrentIndex(hottestPage);
}

void FunctionPanel::fillLines() {
    const std::optional<FunctionId> function = m_session->selectedFunction();
    if (!function || !m_session->profile()->recording().code())
        return;
    m_lineUpdate.start(
        [function = *function](const Profile& profile, Progress& progress) {
            const WeightedStacks stacks(profile.recording(), profile.filter(), profile.tree());
            std::vector<LineCost> lines = costByLine(stacks, function, progress);
            std::erase_if(lines, [](const LineCost& row) { return row.line.file.empty(); });
            std::ranges::stable_sort(lines, std::greater(), [](const LineCost& row) { return row.cost.total; });
            lines.resize(std::min<std::size_t>(lines.size(), maxHottest));
            return std::pair(std::move(lines), totalOf(stacks, function));
        },
        [this](const std::shared_ptr<const Profile>& profile, std::pair<std::vector<LineCost>, Weight> result) {
            m_lines->setContent(profile, std::move(result.first), result.second);
        });
}

void FunctionPanel::fill() {
    m_function = m_session->selectedFunction();
    if (!m_function) {
        showHottest();
        return;
    }
    const FunctionId function = *m_function;
    m_update.start(
        [function](const Profile& profile) {
            return neighborsOf(profile.recording(), profile.costs(), std::array{function});
        },
        [this, function](const std::shared_ptr<const Profile>& profile, Neighbors neighbors) {
            showFunction(profile, function, std::move(neighbors));
        });
}

void FunctionPanel::showHottest() {
    const auto& profile = m_session->profile();
    if (const ComparedProfile* compared = comparisonOf(*profile)) {
        const std::vector<ChangeRow>& rows = compared->functions();
        m_changes->setContent(profile, Grouping::Function,
                              {rows.begin(), rows.begin() + std::min<std::ptrdiff_t>(std::ssize(rows), maxHottest)});
        m_pages->setCurrentIndex(changesPage);
        return;
    }
    std::vector<FunctionCost> hottest;
    for (const CostRow<FunctionId>& row : profile->functions()) {
        if (row.self == 0 || std::ssize(hottest) == maxHottest)
            break;
        hottest.push_back({row.id, row.self});
    }
    m_pages->setCurrentIndex(hottestPage);
    m_hottest->setContent(profile, std::move(hottest), profile->costs().all());
}

void FunctionPanel::showFunction(const std::shared_ptr<const Profile>& profile, FunctionId id, Neighbors neighbors) {
    const Function& function = profile->recording().functions()[id];
    const Module& module = profile->recording().moduleOf(id);
    m_name->setText(nameWithin(function, (width() - 50) / m_name->fontMetrics().horizontalAdvance('x')));
    m_name->setToolTip(functionTooltip(*profile, id));

    QStringList place{moduleLabelOf(profile->recording(), id), explainStateFrame(profile->recording(), id),
                      printable(Path(function.file).filename().native())};
    QStringList paths{explainStateFrame(profile->recording(), id), printable(module.path), printable(function.file)};
    place.removeAll(QString());
    paths.removeAll(QString());
    m_place->setText(place.join(" · "));
    m_place->setToolTip(plainTooltip(paths.join('\n')));
    m_place->setHidden(place.isEmpty());

    const auto describeCost = [&](Weight weight) {
        return formatBareWeight(profile->event(), weight) + " · " + formatPercent(weight, profile->costs().all());
    };
    m_costs[0]->setText(describeCost(neighbors.self));
    m_costs[1]->setText(describeCost(neighbors.total));
    const ComparedProfile* compared = comparisonOf(*profile);
    m_costGrid->setVisible(compared == nullptr);
    m_changeGrid->setVisible(compared != nullptr);
    if (compared)
        m_changeGrid->setContent(compared->comparison(), compared->changesOf(id));
    const bool takesFocus = m_pages->currentIndex() != detailsPage && m_pages->currentWidget()->hasFocus();
    m_pages->setCurrentIndex(detailsPage);
    if (takesFocus)
        findChild<CostView*>("callers")->setFocus();
    m_callers->setContent(profile, std::move(neighbors.callers), neighbors.total);
    m_callees->setContent(profile, std::move(neighbors.callees), neighbors.total);
}

void FunctionPanel::walkTo(std::optional<FunctionId> function) {
    ViewState view = m_session->view();
    view.selection = function ? std::optional(nameOf(m_session->profile()->recording(), *function)) : std::nullopt;
    view.line.reset();
    m_session->navigate(std::move(view));
}

}  // namespace ember
