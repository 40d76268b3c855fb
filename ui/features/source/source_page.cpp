#include "ui/features/source/source_page.h"

#include "core/features/source/annotation_report.h"
#include "core/features/source/code_text.h"
#include "core/features/source/line_report.h"
#include "ui/features/source/code_browser.h"
#include "ui/kit/controls.h"
#include "ui/kit/empty_view.h"
#include "ui/kit/layouts.h"
#include "ui/session/profile_table.h"

namespace ember {
namespace {

constexpr auto panesSetting = "source/panes";
constexpr std::size_t maxLines = 2000;

}  // namespace

SourcePage::SourcePage(Session& session, SourceSettings& settings)
    : m_session(&session),
      m_settings(&settings),
      m_browser(new CodeBrowser(session, settings)),
      m_lines(new ProfileTable("lines", tr("Hottest lines"))),
      m_noCode(new EmptyView),
      m_allLines(new QAction(tr("All hot lines"), this)),
      m_syntax(makeSwitch("assemblySyntax", tr("Assembly syntax"), {"AT&&T", "Intel"})),
      m_panes(makeSwitch("codePanes", tr("Panes to show"), {tr("Source"), tr("Both"), tr("Assembly")})),
      m_update(*this, session, [this] { fill(); }) {
    addWidget(m_lines);
    addWidget(m_browser);
    addWidget(m_noCode);
    setUpLines();
    setUpSwitches();
    showContent(m_lines);

    connect(&session, &Session::documentChanged, this, [this] {
        m_browser->setContent({});
        m_function.reset();
        showContent(m_lines);
        setNote({});
    });
    connect(&session, &Session::viewChanged, this, &SourcePage::followView);
    connect(&session, &Session::sourceRequested, this, [this] {
        m_isHeadingForLine = true;
        m_update.request();
        m_session->showView("source");
    });
    connect(&settings, &SourceSettings::changed, &m_update, &BackgroundUpdate::request);
}

TableSource SourcePage::table() const {
    const std::optional<FunctionId> function = m_session->selectedFunction();
    if (!function) {
        return tableSource("rows", [](const Profile& profile, Progress& progress) {
            return tableOfAllLines(profile, progress).data();
        });
    }
    const bool isAssembly = m_panes->currentIndex() == raw(CodeBrowser::Panes::Assembly);
    return tableSource(isAssembly ? "instructions" : "lines",
                       [function, isAssembly, options = m_settings->optionsFor(*m_session->profile())](
                           const Profile& profile, Progress& progress) {
                           const Annotation annotation = annotate(profile, *function, options, progress);
                           const AnnotationReport report{profile.recording(), annotation};
                           return isAssembly ? report.instructions() : report.lines();
                       });
}

void SourcePage::setUpLines() {
    m_lines->attach(*m_session, {.hasMenu = true});
    connect(m_lines, &TableView::rowOpened, this, [this](int row) {
        const LineCost line = m_lines->rowAt<LineCost>(row);
        m_session->showSource(line.function, line.line);
    });

    m_allLines->setObjectName("allLines");
    m_allLines->setToolTip(tr("List the hottest lines of all functions"));
    connect(m_allLines, &QAction::triggered, this, [this] { m_session->walkTo(std::nullopt); });
}

void SourcePage::setUpSwitches() {
    const auto showSyntax = [this] { m_syntax->setCurrentIndex(raw(m_settings->syntax())); };
    showSyntax();
    connect(m_settings, &SourceSettings::changed, this, showSyntax);
    connect(m_syntax, &QTabBar::currentChanged, this,
            [this](int index) { m_settings->setSyntax(AssemblySyntax(index)); });

    m_panes->setCurrentIndex(QSettings().value(panesSetting, raw(CodeBrowser::Panes::Both)).toInt());
    m_browser->setPanes(CodeBrowser::Panes(m_panes->currentIndex()));
    m_arePanesChosen = QSettings().contains(panesSetting);
    const auto choosePanes = [this] {
        m_arePanesChosen = true;
        QSettings().setValue(panesSetting, m_panes->currentIndex());
        m_browser->setPanes(CodeBrowser::Panes(m_panes->currentIndex()));
        emit needsChanged();
    };
    connect(m_panes, &QTabBar::currentChanged, this, choosePanes);
    connect(m_panes, &QTabBar::tabBarClicked, this, choosePanes);  // a click on the current one is a choice too
}

// Until the user has chosen, the assembly is hidden if both panes would be too narrow.
void SourcePage::resizeEvent(QResizeEvent* event) {
    ViewPage::resizeEvent(event);
    QMetaObject::invokeMethod(this, &ViewPage::needsChanged, Qt::QueuedConnection);
    if (m_arePanesChosen)
        return;
    constexpr int lettersForBoth = 170;
    const auto panes = isWindowWiderThan(lettersForBoth) ? CodeBrowser::Panes::Both : CodeBrowser::Panes::Source;
    const QSignalBlocker notTheUsersChoice(m_panes);
    m_panes->setCurrentIndex(raw(panes));
    m_browser->setPanes(panes);
}

bool SourcePage::isWindowWiderThan(int letters) const {
    return window()->width() >= letters * fontMetrics().horizontalAdvance('x');
}

bool SourcePage::wantsWholeWidth() const {
    constexpr int lettersForAll = 265;
    return currentWidget() == m_browser && m_panes->currentIndex() == raw(CodeBrowser::Panes::Both) &&
           !isWindowWiderThan(lettersForAll);
}

QStringList SourcePage::command() const {
    const std::optional<FunctionName>& function = m_session->view().selection;
    if (!m_session->selectedFunction())
        return {"report", "--by", "line"};
    QStringList words{"annotate", "--function",
                      QString::fromStdString(writeFunctionName(m_session->profile()->recording(), *function))};
    const AnnotateOptions options = m_settings->optionsFor(*m_session->profile());
    for (const SourceMapping& mapping : options.sources.mappings)
        words << "--source-map" << QString::fromStdString(mapping.text());
    if (options.syntax == AssemblySyntax::Intel)
        words << "-M" << "intel";
    if (const auto panes = CodeBrowser::Panes(m_panes->currentIndex()); panes != CodeBrowser::Panes::Both)
        words << (panes == CodeBrowser::Panes::Source ? "--no-assembly" : "--no-source");
    return words;
}

QWidget* SourcePage::controls() {
    QToolButton* allLines = makeToolButton({});
    allLines->setDefaultAction(m_allLines);
    return alignedRight({allLines, m_syntax, m_panes});
}

bool SourcePage::startFinding() {
    if (currentWidget() == m_browser)
        m_browser->startFinding();
    return currentWidget() == m_browser;
}

bool SourcePage::findNext(int step) {
    if (currentWidget() == m_browser)
        m_browser->findNext(step);
    return currentWidget() == m_browser;
}

void SourcePage::followView() {
    const bool isOtherLine = std::exchange(m_line, m_session->view().line) != m_session->view().line;
    if (std::exchange(m_function, m_session->selectedFunction()) != m_session->selectedFunction()) {
        m_isHeadingForLine = true;
        m_update.request();
    } else if (isOtherLine && !m_isHeadingForLine) {
        m_browser->goTo(m_line);
    }
}

void SourcePage::fill() {
    if (!appliesTo(*m_session->profile()))
        return;
    if (const std::optional<FunctionId> function = m_session->selectedFunction()) {
        m_update.start(
            [function = *function, options = m_settings->optionsFor(*m_session->profile())](const Profile& profile,
                                                                                            Progress& progress) {
                return std::make_shared<const Annotation>(annotate(profile, function, options, progress));
            },
            [this](const std::shared_ptr<const Profile>& profile, const std::shared_ptr<const Annotation>& annotation) {
                showCode({profile, annotation});
            });
        return;
    }
    m_update.start(
        [](const Profile& profile, Progress& progress) {
            std::vector<LineCost> lines = costByLine(WeightedStacks(profile), std::nullopt, progress);
            lines.resize(std::min(lines.size(), maxLines));
            return lines;
        },
        [this](const std::shared_ptr<const Profile>& profile, std::vector<LineCost> lines) {
            m_lines->setContent(profile, lineTable(*profile, std::move(lines), profile->costs().all(), guiStyle));
            m_browser->setContent({});
            showContent(m_lines);
            setNote({});
        });
}

void SourcePage::showCode(const AnnotatedCode& code) {
    const Annotation& annotation = *code.annotation;
    const bool hasCode = !annotation.files.empty() || !annotation.assembly.rows.empty();
    if (!hasCode) {
        EmptyView::Message message{tr("No code to show"), annotation.assembly.absence, tr("Symbol Directories…"),
                                   [this] { emit m_session->settingsRequested(); }};
        if (!annotation.ownCallers.empty()) {
            const LineCost caller = annotation.ownCallers.front();
            message.actionText = tr("Go to Call Site in Your Code");
            message.action = [this, caller] { m_session->showSource(caller.function, caller.line); };
        }
        m_noCode->setMessage(std::move(message));
    }
    showContent(hasCode ? static_cast<QWidget*>(m_browser) : m_noCode);
    m_browser->setContent(code);
    if (std::exchange(m_isHeadingForLine, false))
        m_browser->goTo(m_line);
    m_syntax->setEnabled(annotation.assembly.hasSyntaxChoice);
    const bool isScript = code.profile->recording().moduleOf(annotation.function).isScript();
    setNote(hasCode && !isScript ? skidNote(code.profile->event()) : QString());
}

void SourcePage::showContent(QWidget* content) {
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    showPart(content);
    if (hadFocus && !content->isAncestorOf(QApplication::focusWidget()))
        setFocus();
    m_allLines->setEnabled(content != m_lines);
    m_panes->setEnabled(content == m_browser);
    m_syntax->setEnabled(content == m_browser);
    emit needsChanged();
}

template <>
ViewPage* makePage<"source">(const PageContext& context) {
    return new SourcePage(context.session, context.sources);
}

}  // namespace ember
