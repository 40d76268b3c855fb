#include "ui/features/source/code_browser.h"

#include "core/features/source/code_text.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/features/source/assembly_delegate.h"
#include "ui/features/source/listing_view.h"
#include "ui/features/source/source_pane.h"
#include "ui/kit/icons.h"
#include "ui/kit/labels.h"
#include "ui/kit/link_row.h"
#include "ui/kit/tooltips.h"

#include <QComboBox>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "ui/kit/controls.h"
#include "ui/kit/layouts.h"
#include "ui/session/function_tooltip.h"
#include <ranges>

namespace ember {
namespace {

constexpr auto paneSizesSetting = "source/splitter";
constexpr int maxLinks = 3;
constexpr int maxMenuEntries = 25;
constexpr qsizetype nameLength = 36;

QToolButton* buttonFor(QAction* action, const QString& toolTip) {
    QToolButton* button = makeToolButton({});
    action->setToolTip(toolTip);
    button->setDefaultAction(action);
    return button;
}

}  // namespace

CodeBrowser::CodeBrowser(Session& session, SourceSettings& settings)
    : m_session(&session),
      m_name(nameLabel()),
      m_sought(makeSearchField("findInCode", tr("Find in code"))),
      m_edit(new QAction(tr("Open in &Editor"), this)),
      m_absence(new LinkRow("codeAbsence", "warning")),
      m_ownCallers(new LinkRow("ownCallers", "links")),
      m_callees(new LinkRow("lineCallees", "footer")),
      m_source(new SourcePane(settings)),
      m_assemblyModel(new AssemblyModel),
      m_assembly(new ListingView(m_assemblyModel)) {
    m_assembly->setDelegate(new AssemblyDelegate(*m_assemblyModel, *m_assembly));
    m_assembly->setObjectName("assembly");
    m_assembly->setAccessibleName(tr("Assembly"));
    QSplitter* splitter = makeSplitter(Qt::Horizontal, {m_source, m_assembly});
    splitter->setSizes({6000, 4000});
    rememberSizes(*splitter, paneSizesSetting);

    m_edit->setObjectName("openInEditor");
    m_edit->setIconText(tr("Open in editor"));
    m_edit->setShortcut(Qt::CTRL | Qt::Key_E);
    addAction(m_edit);

    setLayout(makeColumn(flush, {makeHeader(), m_absence, m_ownCallers, {splitter, 1}, m_callees}));

    connect(m_edit, &QAction::triggered, this, &CodeBrowser::edit);
    connectPanes();
}

QWidget* CodeBrowser::makeHeader() {
    m_sought->setMaximumWidth(26 * fontMetrics().horizontalAdvance('x'));
    QAction* dismiss = m_sought->QWidget::addAction({}, Qt::Key_Escape, this, [this] {
        m_sought->clear();
        activeView().setFocus();
    });
    dismiss->setShortcutContext(Qt::WidgetShortcut);
    connect(m_sought, &QLineEdit::textChanged, this, [this] { findNext(0); });
    connect(m_sought, &QLineEdit::returnPressed, this, [this] { findNext(1); });

    QBoxLayout* row = makeRow({.margins = {12, 3, 8, 3}}, {m_name, m_source->fileChoice(), stretch(), m_sought});
    QFrame* header = frameWith("codeHeader", row);
    for (const int step : {-1, 1}) {
        const QString title =
            step < 0 ? tr("Go to the next hotter row (P; H for the hottest)") : tr("Go to the next cooler row (N)");
        auto* action = new QAction(themedIcon(step < 0 ? "chevron-up" : "chevron-down"), title, this);
        connect(action, &QAction::triggered, this, [this, step] { emit activeView().hotStepRequested(step); });
        row->addWidget(buttonFor(action, title));
    }
    row->addWidget(buttonFor(m_edit, tr("Open this line in your editor (Ctrl+E)")));
    return header;
}

void CodeBrowser::connectPanes() {
    connect(m_source, &SourcePane::lineChosen, this, &CodeBrowser::followLine);
    connect(m_assembly, &ListingView::rowChosen, this, &CodeBrowser::followInstruction);
    connect(m_assembly, &ListingView::hotStepRequested, m_assembly, &ListingView::stepHot);
    for (ListingView* view : {&m_source->view(), m_assembly}) {
        connect(view, &ListingView::linkFollowed, this, [this](FunctionId function) { leaveFor(function); });
        connect(view, &ListingView::rowOpened, this, [this, view](int row) { openRow(*view, row); });
        connect(view, &ListingView::menuOpening, this,
                [this, view](QMenu& menu, int row) { fillMenu(menu, view->listing().costAt(row)); });
    }
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) {
        if (now == m_assembly || now == &m_source->view())
            m_isAssemblyActive = now == m_assembly;
    });
}

void CodeBrowser::setContent(AnnotatedCode code) {
    const bool isSame = code && m_code && code.annotation->function == m_code.annotation->function;
    const std::optional<SourceLine> line = m_source->currentLine();
    const int instruction = m_assembly->currentIndex().row();
    const std::array scrolled{m_source->view().verticalScrollBar()->value(), m_assembly->verticalScrollBar()->value()};
    const int instructions = m_assemblyModel->rowCount();

    m_code = std::move(code);
    m_source->setContent(m_code);
    m_assemblyModel->setContent(m_code);
    m_callees->setContent({});
    if (!m_code)
        return;
    const Annotation& annotation = *m_code.annotation;
    m_name->setText(nameWithin(m_code.profile->recording().functions()[annotation.function], 2 * nameLength));
    m_name->setToolTip(functionTooltip(*m_code.profile, annotation.function));
    showOwnCallers();
    showPanes();
    if (!isSame)
        return;
    goTo(line);
    if (instruction >= 0 && instructions == m_assemblyModel->rowCount()) {
        const QScopedValueRollback following(m_isFollowing, true);
        m_assembly->goTo(instruction);
        m_assembly->verticalScrollBar()->setValue(scrolled[1]);
        if (line == m_source->currentLine() && m_source->view().listing().rowCount() > scrolled[0])
            m_source->view().verticalScrollBar()->setValue(scrolled[0]);
    }
}

void CodeBrowser::goTo(const std::optional<SourceLine>& line) {
    if (!m_code)
        return;
    if (m_code.annotation->files.empty() || (!line && m_source->isHidden()))
        m_assembly->stepHot(0);
    else if (line)
        m_source->goTo(*line);
    else
        m_source->stepHot(0);
}

void CodeBrowser::setPanes(Panes panes) {
    m_panes = panes;
    if (m_code)
        showPanes();
}

void CodeBrowser::showPanes() {
    const Annotation& annotation = *m_code.annotation;
    const bool hasSource = !annotation.files.empty();
    const bool hasAssembly = !annotation.assembly.rows.empty();
    const bool hadFocus =
        isAncestorOf(QApplication::focusWidget()) && (!m_sought->hasFocus() || m_sought->text().isEmpty());
    m_source->setVisible(hasSource && (m_panes != Panes::Assembly || !hasAssembly));
    m_assembly->setVisible(hasAssembly && (m_panes != Panes::Source || !hasSource));
    setFocusProxy(&activeView());
    if (hadFocus)
        setFocus();

    QStringList absences{whyNoLines(m_code.profile->recording(), annotation), annotation.assembly.absence};
    if (m_code.profile->costOf(annotation.function).total < annotation.whole.in(0).total)
        absences << tr("The filters hide this function or some of its calls. The costs shown here are from before they "
                       "were hidden.");
    absences.removeAll(QString());
    m_absence->setContent(printable(absences.join(' ')));
    m_edit->setEnabled(m_source->canEdit());
    layout()->activate();  // so that a row can be centred
}

void CodeBrowser::showOwnCallers() {
    std::vector<LinkRow::Link> links;
    for (const LineCost& caller : m_code.annotation->ownCallers | std::views::take(maxLinks)) {
        const std::string& name = m_code.profile->recording().functions()[caller.function].name;
        const QString location = caller.line.file.empty() ? nameWithin(name, nameLength) : lineLabel(caller.line);
        links.push_back({location + " · " + formatPercent(caller.cost.total, m_code.annotation->whole.in(0).total),
                         printable(name), [this, caller] { leaveFor(caller.function, caller.line); }});
    }
    m_ownCallers->setContent(links.empty() ? QString() : tr("Call sites in your code"), links);
}

void CodeBrowser::showCallees(const CodeCost& cost) {
    std::vector<LinkRow::Link> links;
    for (const FunctionCost& callee : notableCallees(cost)) {
        const std::string& name = m_code.profile->recording().functions()[callee.function].name;
        links.push_back(
            {nameWithin(name, nameLength) + " · " + formatMarkedWeight(m_code.profile->event(), callee.weight),
             printable(name), [this, callee] { leaveFor(callee.function); }});
    }
    m_callees->setContent(links.empty() ? tr("No significant calls from here") : tr("Calls from here"), links);
}

void CodeBrowser::followLine(const SourceLine& line) {
    const std::optional<int> costliest = m_assemblyModel->link(line);
    m_edit->setEnabled(m_source->canEdit());
    if (m_isFollowing)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    showCallees(m_source->view().listing().costAt(m_source->view().currentIndex().row()));
    if (costliest)
        m_assembly->goTo(*costliest);
    else
        m_assembly->selectionModel()->clear();
}

void CodeBrowser::followInstruction(int row) {
    if (m_isFollowing)
        return;
    const QScopedValueRollback following(m_isFollowing, true);
    showCallees(m_assemblyModel->costAt(row));
    if (const std::optional<SourceLine> line = m_assemblyModel->lineAt(row)) {
        m_source->goTo(*line);
    } else {
        m_source->view().selectionModel()->clear();
        m_assemblyModel->link({});
    }
}

void CodeBrowser::openRow(const ListingView& view, int row) {
    const AssemblyRow* instruction = &view == m_assembly ? m_assemblyModel->instructionAt(row) : nullptr;
    if (instruction && instruction->targetRow)
        m_assembly->goTo(m_assemblyModel->rowOf(*instruction->targetRow));
    else if (const CodeText text = view.listing().textAt(row); !text.links.empty())
        leaveFor(text.links.front().function);
}

void CodeBrowser::fillMenu(QMenu& menu, const CodeCost& cost) {
    for (const auto& [callee, weight] : cost.callees | std::views::take(maxMenuEntries)) {
        const QString name =
            nameWithin(m_code.profile->recording().functions()[callee].name, 2 * nameLength).replace('&', "&&");
        menu.addAction(tr("Go to %1").arg(name) + '\t' + formatMarkedWeight(m_code.profile->event(), weight), this,
                       [this, function = callee] { leaveFor(function); });
    }
    menu.addSeparator();
    menu.addAction(m_edit);
}

// Stores the current line first, so that Back returns to it.
void CodeBrowser::leaveFor(FunctionId function, const std::optional<SourceLine>& line) {
    ViewState view = m_session->view();
    view.line = m_source->currentLine();
    m_session->amend(std::move(view));
    m_session->showSource(function, line);
}

void CodeBrowser::edit() {
    try {
        m_source->openInEditor();
    } catch (const Error& error) {
        emit m_session->failed(describe(error));
    }
}

void CodeBrowser::startFinding() {
    m_sought->setFocus();
    m_sought->selectAll();
}

void CodeBrowser::findNext(int step) {
    ListingView& other = &activeView() == m_assembly ? m_source->view() : *m_assembly;
    other.find({}, 0);
    const bool isFound = activeView().find(m_sought->text(), step);
    m_sought->setProperty("role", isFound ? "" : "unmatched");
    m_sought->style()->polish(m_sought);
    m_sought->setAccessibleDescription(isFound ? QString() : tr("No matches"));
}

ListingView& CodeBrowser::activeView() const {
    return m_source->isHidden() || (m_isAssemblyActive && !m_assembly->isHidden()) ? *m_assembly : m_source->view();
}

}  // namespace ember
