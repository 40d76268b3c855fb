#include "ui/features/functions/function_panel.h"

#include "core/features/calltree/call_report.h"
#include "core/features/compare/compared_profile.h"
#include "core/features/source/line_report.h"
#include "core/features/source/own_costs.h"
#include "core/features/waits/interval_text.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/features/compare/change_grid.h"
#include "ui/features/ratios/ratio_list.h"
#include "ui/kit/controls.h"
#include "ui/kit/labels.h"
#include "ui/kit/layouts.h"
#include "ui/kit/table/cell_delegate.h"
#include "ui/kit/tooltips.h"
#include "ui/session/function_tooltip.h"
#include "ui/session/profile_table.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QStackedLayout>

namespace ember {
namespace {

constexpr int maxHottest = 50;
constexpr int hottestPage = 0;
constexpr int detailsPage = 1;
constexpr int changesPage = 2;
constexpr int ownLinesPage = 3;

void showCalls(ProfileTable& list, const std::shared_ptr<const Profile>& profile, std::vector<FunctionCost> calls,
               Weight whole, const QString& costTitle, const QString& explanation) {
    ColumnTable table = callTable(*profile, std::move(calls), whole, list.accessibleName(), costTitle, guiStyle);
    table.find("total")->explained(explanation);
    list.setContent(profile, std::move(table));
    list.scrollToTop();
    if (list.hasFocus() && list.rowCount() > 0)
        list.selectRow(0);  // so that Enter continues to the next function
}

}  // namespace

FunctionPanel::FunctionPanel(Session& session)
    : m_session(&session),
      m_pages(new QStackedLayout(this)),
      m_name(nameLabel()),
      m_location(new ElidedLabel),
      m_changeGrid(new ChangeGrid),
      m_changes(makeFunctionList("largestChanges", tr("Largest changes"))),
      m_hottest(makeFunctionList("hottest", tr("Hottest functions"))),
      m_ownLines(makeList("ownLines", tr("Hottest lines of my code"))),
      m_callers(makeFunctionList("callers", tr("Callers"))),
      m_callees(makeFunctionList("callees", tr("Callees"))),
      m_lines(makeList("hotLines", tr("Hottest lines"))),
      m_update(*this, session, [this] { fill(); }),
      m_lineUpdate(*this, session, [this] { fillLines(); }) {
    m_pages->addWidget(m_hottest);
    m_pages->addWidget(makeDetails());
    m_pages->addWidget(m_changes);
    m_pages->addWidget(m_ownLines);
    setUpLines();
    for (auto* area : findChildren<QAbstractScrollArea*>())
        area->viewport()->installEventFilter(this);

    connect(&session, &Session::documentChanged, this, [this] { m_pages->setCurrentIndex(hottestPage); });
    connect(&session, &Session::viewChanged, this, [this] {
        if (m_session->selectedFunction() == m_function)
            return;
        m_lines->clear();
        m_update.request();
        m_lineUpdate.request();
    });
}

void FunctionPanel::setBesideFunctions(bool isBeside) {
    if (std::exchange(m_isBesideFunctions, isBeside) != isBeside && !m_session->selectedFunction())
        m_update.request();
}

QWidget* FunctionPanel::makeDetails() {
    QToolButton* deselect = makeDeselectButton();
    connect(deselect, &QToolButton::clicked, this, [this] { m_session->walkTo(std::nullopt); });

    auto* head = new QGridLayout;
    head->setContentsMargins(12, 6, 6, 8);
    head->setSpacing(2);
    head->addWidget(m_name, 0, 0, 1, 2);
    head->addWidget(deselect, 0, 2);
    head->addWidget(m_location, 1, 0, 1, 3);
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
    for (QLabel* label : std::initializer_list<QLabel*>{m_name, m_location, m_costs[0], m_costs[1]})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    return widgetWith(makeColumn(
        flush,
        {head, m_costGrid, m_changeGrid, new RatioList(*m_session), {m_callers, 1}, {m_callees, 1}, {m_lines, 1}}));
}

// One click opens a row.
ProfileTable* FunctionPanel::makeList(const char* name, const QString& title) {
    auto* list = new ProfileTable(name, title);
    list->attach(*m_session, {.hasMenu = true});
    list->viewport()->setCursor(Qt::PointingHandCursor);
    const auto fitCosts = [this, list] {
        const bool isInBytes = m_session->profile() && m_session->profile()->event().unit == Unit::Memory;
        const int width =
            CellDelegate::narrowCostWidth(fontMetrics()) + (isInBytes ? fontMetrics().horizontalAdvance(" MiB") : 0);
        if (width != list->header()->defaultSectionSize())
            list->header()->setDefaultSectionSize(width);
    };
    fitCosts();
    connect(m_session, &Session::profileChanged, list, fitCosts);
    connect(list, &TableView::clicked, list, [list](const QModelIndex& index) { emit list->rowOpened(index.row()); });
    return list;
}

ProfileTable* FunctionPanel::makeFunctionList(const char* name, const QString& title) {
    ProfileTable* list = makeList(name, title);
    list->setPlaceholder(tr("None in these samples"));
    connect(list, &TableView::rowOpened, this, [this, list](int row) { m_session->walkTo(list->functionAt(row)); });
    return list;
}

void FunctionPanel::setUpLines() {
    m_lines->hide();
    m_ownLines->setPlaceholder(tr("Select a function to see its callers and callees."));
    for (ProfileTable* list : {m_lines, m_ownLines}) {
        connect(list, &TableView::rowOpened, this, [this, list](int row) {
            const LineCost line = list->rowAt<LineCost>(row);
            m_session->showSource(line.function, line.line);
        });
    }
    // The list keeps its room while the next function's lines are read.
    connect(m_lines->model(), &QAbstractItemModel::modelReset, this, [this] {
        if (m_lines->profile() || !m_session->profile() || !m_session->profile()->recording().code())
            m_lines->setVisible(m_lines->rowCount() > 0);
    });
}

// The first click has already selected the function, and put other rows under the pointer.
bool FunctionPanel::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseButtonDblClick)
        mouseDoubleClickEvent(&dynamic_cast<QMouseEvent&>(*event));
    return event->type() == QEvent::MouseButtonDblClick;
}

void FunctionPanel::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_session->selectedFunction() && !m_session->view().line && event->button() == Qt::LeftButton)
        m_session->activate(*m_session->selectedFunction());
}

void FunctionPanel::fillLines() {
    const std::optional<FunctionId> function = m_session->selectedFunction();
    if (!function || !m_session->profile()->recording().code())
        return;
    m_lineUpdate.start(
        [function = *function](const Profile& profile, Progress& progress) {
            const WeightedStacks stacks(profile);
            std::vector<LineCost> lines = costByLine(stacks, function, progress);
            std::erase_if(lines, [](const LineCost& row) { return row.line.file.empty(); });
            std::ranges::stable_sort(lines, std::greater(), [](const LineCost& row) { return row.cost.total; });
            lines.resize(std::min<std::size_t>(lines.size(), maxHottest));
            ColumnTable table = lineTable(profile, std::move(lines), totalOf(stacks, function), guiStyle);
            table.find("line")->stretched();
            table.arrange({"line", "total"});
            return table;
        },
        std::bind_front(&ProfileTable::setContent, m_lines));
}

void FunctionPanel::fill() {
    m_function = m_session->selectedFunction();
    if (!m_function) {
        m_isBesideFunctions ? showOwnLines() : showHottest();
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

void FunctionPanel::showOwnLines() {
    m_pages->setCurrentIndex(ownLinesPage);
    m_update.start(
        [title = m_ownLines->accessibleName()](const Profile& profile, Progress& progress) {
            std::vector<LineCost> lines = costByOwnLine(profile, std::nullopt, progress);
            lines.resize(std::min<std::size_t>(lines.size(), maxHottest));
            ColumnTable table = lineTable(profile, std::move(lines), profile.costs().all(), guiStyle);
            TableColumn& line = table.find("line")->stretched();
            line.title = title;
            line.text = [label = line.text, names = table.find("function")->shortForms](std::size_t entry) {
                return QString(label(entry) + " · " + names(entry).back());
            };
            table.find("self")
                ->explained(tr("The cost of the line, including the library and kernel code that it calls"))
                .title = tr("Cost");
            table.arrange({"line", "self"});
            return table;
        },
        std::bind_front(&ProfileTable::setContent, m_ownLines));
}

void FunctionPanel::showHottest() {
    const auto& profile = m_session->profile();
    if (const ComparedProfile* compared = comparisonOf(*profile)) {
        const std::vector<ChangeRow>& rows = compared->owners();
        const auto end = rows.begin() + std::min<std::ptrdiff_t>(std::ssize(rows), maxHottest);
        ColumnTable table = comparisonTable(compared->comparison(), Grouping::Function, {rows.begin(), end}, guiStyle);
        table.find("name")->title = m_changes->accessibleName();
        table.find("delta")
            ->explained(tr("Your functions include what libraries and the kernel spend for them."))
            .title = tr("Change");
        table.arrange({"name", "delta"});
        m_changes->setContent(profile, std::move(table));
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
    showCalls(*m_hottest, profile, std::move(hottest), profile->costs().all(), tr("Self"),
              tr("Select a function to see its callers and callees"));
}

void FunctionPanel::showFunction(const std::shared_ptr<const Profile>& profile, FunctionId id, Neighbors neighbors) {
    const Function& function = profile->recording().functions()[id];
    const Module& module = profile->recording().moduleOf(id);
    m_name->setText(nameWithin(function, (width() - 50) / m_name->fontMetrics().horizontalAdvance('x')));
    m_name->setToolTip(functionTooltip(*profile, id));

    QStringList location{languageLabel(function), moduleLabelOf(profile->recording(), id),
                         explainStateFrame(profile->recording(), id),
                         printable(Path(function.file).filename().native())};
    QStringList paths{explainStateFrame(profile->recording(), id), printable(module.path), printable(function.file)};
    location.removeAll(QString());
    location.removeDuplicates();
    paths.removeAll(QString());
    m_location->setText(location.join(" · "));
    m_location->setToolTip(plainTooltip(paths.join('\n')));
    m_location->setHidden(location.isEmpty());

    const auto describeCost = [&](Weight weight) {
        return formatMarkedWeight(profile->event(), weight) + " · " + formatPercent(weight, profile->costs().all());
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
        m_callers->setFocus();
    for (const auto& [list, calls] : {std::pair(m_callers, &neighbors.callers), {m_callees, &neighbors.callees}}) {
        showCalls(*list, profile, std::move(*calls), neighbors.total, tr("Share of total"),
                  tr("Cost of these calls, and its share of the selected function’s total"));
    }
}

}  // namespace ember
