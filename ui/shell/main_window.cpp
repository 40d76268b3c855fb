#include "ui/shell/main_window.h"

#include "core/formats/perf_stat/stat_reader.h"
#include "core/table/plain_text.h"
#include "ui/features/counters/count_page.h"
#include "ui/features/events/event_dialogs.h"
#include "ui/features/filters/field_menu.h"
#include "ui/features/filters/filter_bar.h"
#include "ui/features/filters/ownership_dialog.h"
#include "ui/features/health/health_badge.h"
#include "ui/features/health/health_dialog.h"
#include "ui/features/record/record_launcher.h"
#include "ui/features/runs/runs_panel.h"
#include "ui/kit/banner.h"
#include "ui/kit/controls.h"
#include "ui/kit/icons.h"
#include "ui/kit/layouts.h"
#include "ui/kit/save_bar.h"
#include "ui/kit/tab_stops.h"
#include "ui/kit/theme.h"
#include "ui/session/user_settings.h"
#include "ui/session/view_page.h"
#include "ui/shell/command_line.h"
#include "ui/shell/compare_menu.h"
#include "ui/shell/event_switch.h"
#include "ui/shell/exporter.h"
#include "ui/shell/keys_dialog.h"
#include "ui/shell/pages/loading_page.h"
#include "ui/shell/pages/profile_page.h"
#include "ui/shell/pages/start_page.h"
#include "ui/shell/search_box.h"
#include "ui/shell/settings_dialog.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>

namespace ember {
namespace {

constexpr auto geometrySetting = "window/geometry";
constexpr QSize preferredSize{1400, 860};

// The dropped paths; empty unless all are local files.
QStringList offeredFiles(const QDropEvent& event) {
    QStringList files;
    for (const QUrl& url : event.mimeData()->urls())
        files << url.toLocalFile();
    return files.contains(QString()) ? QStringList() : files;
}

}  // namespace

MainWindow::MainWindow()
    : m_saveBar(new SaveBar),
      m_exporter(new Exporter(m_session, m_sourceSettings, *m_saveBar, this)),
      m_recordLauncher(new RecordLauncher(this)),
      m_banner(new Banner),
      m_searchBox(new SearchBox(m_session, m_search)),
      m_toolBar(addToolBar(tr("Toolbar"))),
      m_runsPanel(new RunsPanel(m_session, *m_commands.runs)),
      m_pages(new QStackedWidget),
      m_startPage(
          new StartPage({m_commands.record, m_commands.open, m_commands.demo, m_commands.count, m_commands.events})),
      m_loadingPage(new LoadingPage(m_session)),
      m_profilePage(new ProfilePage(
          {m_session, m_search, m_sourceSettings, m_exporter->tableActions(), m_exporter->graphActions()})) {
    applyTheme(storedTheme());
    makeMenus();
    makeToolBar();
    makeCentralArea();
    m_exporter->follow(*m_profilePage);
    connectFinding();

    const auto complain = [this](const QString& message) { m_banner->showMessage(message); };
    connect(m_commands.record, &QAction::triggered, m_recordLauncher, &RecordLauncher::ask);
    connect(m_commands.recordAgain, &QAction::triggered, m_recordLauncher, &RecordLauncher::recordAgain);
    connect(m_recordLauncher, &RecordLauncher::recorded, this,
            [this](const QString& path) { m_runsPanel->openNewRun(toPath(path)); });
    connect(m_recordLauncher, &RecordLauncher::recordedToCompare, this,
            [this](const QString& path) { m_runsPanel->noteNewRun(toPath(path)); });
    connect(m_recordLauncher, &RecordLauncher::exampleOffered, this, &MainWindow::open);
    connect(m_recordLauncher, &RecordLauncher::failed, m_banner, &Banner::showMessage);
    connect(m_commands.open, &QAction::triggered, this, &MainWindow::chooseFile);
    connect(m_commands.demo, &QAction::triggered, m_recordLauncher, &RecordLauncher::runDemo);
    connect(m_commands.count, &QAction::triggered, this, [this] { showCounts(); });
    connect(m_commands.pasteCounts, &QAction::triggered, this, [this] { showCounts().paste(); });
    connect(m_commands.close, &QAction::triggered, this, &MainWindow::closePage);
    connect(m_commands.events, &QAction::triggered, this, &MainWindow::showEvents);
    connect(m_commands.health, &QAction::triggered, this, &MainWindow::showHealth);
    connect(m_commands.keys, &QAction::triggered, this, [this] { openOnce(new KeysDialog(*menuBar(), this)); });
    connect(m_commands.settings, &QAction::triggered, this, &MainWindow::showSettings);
    connect(m_commands.copyCommand, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(commandLineFor(*m_session.profile(), m_profilePage->currentView()));
    });
    connect(&m_profilePage->filterBar(), &FilterBar::ownershipEditRequested, this,
            [this] { openOnce(new OwnershipDialog(m_session, this)); });
    connect(m_profilePage, &ProfilePage::viewChosen, this, &MainWindow::hideCounts);
    connect(&m_session, &Session::settingsRequested, this, &MainWindow::showSettings);
    connect(&m_session, &Session::healthRequested, this, &MainWindow::showHealth);
    connect(&m_session, &Session::remedyRequested, this, [this](Diagnostic::Action remedy) {
        m_recordLauncher->askWithRemedy(m_session.profile()->recording().origin(), remedy);
    });
    connect(m_commands.output, &QAction::triggered, this,
            [this] { openOnce(new OutputDialog(*programOutput(), this)); });
    connect(m_startPage, &StartPage::runsRequested, m_commands.runs, &QAction::trigger);
    connect(m_runsPanel, &RunsPanel::summaryChanged, m_startPage, &StartPage::setRunSummary);
    connect(m_startPage, &StartPage::fileChosen, this, &MainWindow::open);
    connect(m_saveBar, &SaveBar::failed, this, complain);
    connect(&m_session, &Session::failed, this, complain);
    connect(&m_session, &Session::loadingStarted, m_banner, &QWidget::hide);
    connect(&m_session, &Session::loadingStarted, this, &MainWindow::hideCounts);
    connect(&m_session, &Session::viewChanged, this,
            [this] { m_commands.enableFor(m_session, m_pages->currentWidget() == m_profilePage); });
    connect(&m_session, &Session::loadingEnded, this, &MainWindow::showCurrentPage);
    connect(&m_session, &Session::documentChanged, this, &MainWindow::showDocument);
    connect(&m_session, &Session::viewReset, m_searchBox, &SearchBox::clear);

    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);  // the default one would offer to hide the tool bar
    if (!restoreGeometry(QSettings().value(geometrySetting).toByteArray()))
        resize(preferredSize.boundedTo(screen()->availableSize() * 0.92));
    showCurrentPage();
}

// The widgets refer to the session, and so must be deleted first.
MainWindow::~MainWindow() {
    delete m_healthDialog;
    delete m_toolBar;
    delete takeCentralWidget();
}

void MainWindow::makeCentralArea() {
    m_pages->setObjectName("pages");
    m_pages->addWidget(m_startPage);
    m_pages->addWidget(m_loadingPage);
    m_pages->addWidget(m_profilePage);

    setCentralWidget(new QWidget);
    centralWidget()->setLayout(
        makeColumn(flush, {m_banner, m_saveBar, {makeRow(flush, {m_runsPanel, {m_pages, 1}}), 1}}));
}

void MainWindow::makeToolBar() {
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({22, 16});  // the spare width keeps icons off their labels
    m_toolBar->addActions({m_commands.open, m_commands.record});
    for (auto* button : m_toolBar->findChildren<QToolButton*>()) {
        if (button->defaultAction())
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    m_toolBar->addAction(m_commands.runs);
    m_toolBar->addSeparator();
    m_toolBar->addActions({m_commands.back, m_commands.forward});
    m_toolBar->addSeparator();
    m_toolBar->addWidget(new EventSwitch(m_session));
    m_toolBar->addAction(makeFieldButton(m_session, m_toolBar));
    m_toolBar->addWidget(m_searchBox);
    m_toolBar->addAction(m_commands.output);
    auto* badge = new HealthBadge(m_session);
    connect(badge, &QToolButton::clicked, m_commands.health, &QAction::trigger);
    m_toolBar->addWidget(badge);
}

void MainWindow::makeMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_commands.record, m_commands.recordAgain, m_commands.count, m_commands.open});
    QMenu* recent = file->addMenu(tr("Open R&ecent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    file->addActions({m_commands.runs, m_commands.reload});
    file->addSeparator();
    file->addAction(m_exporter->saveAction());
    file->addMenu(tr("E&xport"))->addActions(m_exporter->graphActions() + m_exporter->tableActions());
    file->addSeparator();
    file->addActions({m_commands.close, m_commands.quit});

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({m_commands.copyName, m_commands.copyCommand, m_commands.pasteCounts});
    edit->addSeparator();
    edit->addActions({m_commands.find, m_commands.findNext, m_commands.findPrevious});
    edit->addSeparator();
    edit->addAction(m_commands.settings);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addActions({m_commands.back, m_commands.forward});
    view->addActions({m_commands.health, m_commands.output});
    view->addSeparator();
    m_profilePage->fillMenu(*view);

    menuBar()->addMenu(m_profilePage->filterBar().menu());
    menuBar()->addMenu(new CompareMenu(m_session, *m_recordLauncher, this));

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addActions({m_commands.keys, m_commands.events, m_commands.demo});
    help->addAction(tr("&About Emberscope"), this, &MainWindow::showAbout);
}

void MainWindow::connectFinding() {
    connect(m_searchBox, &SearchBox::dismissed, m_profilePage, qOverload<>(&QWidget::setFocus));
    connect(m_commands.find, &QAction::triggered, this, [this] {
        if (!m_profilePage->currentView().startFinding())
            m_searchBox->startTyping();
    });
    for (const int step : {1, -1}) {
        connect(step > 0 ? m_commands.findNext : m_commands.findPrevious, &QAction::triggered, this, [this, step] {
            if (!m_profilePage->currentView().findNext(step))
                m_search.selectMatch(step);
        });
    }
}

void MainWindow::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles())
        menu.addAction(QString(printable(path) + '\t' + describeRecentFile(path)).replace('&', "&&"), this,
                       [this, path] { open(path); });
    const bool hasFiles = !menu.isEmpty();
    menu.addSeparator();
    QAction* forget = menu.addAction(tr("&Clear List"), this, [this] {
        forgetRecentFiles();
        m_startPage->setRecentFiles({});
    });
    forget->setEnabled(hasFiles);
}

void MainWindow::showCurrentPage() {
    QWidget* page = m_startPage;
    if (m_showsCounts)
        page = m_countPage;
    else if (m_session.loadingProgress())
        page = m_loadingPage;
    else if (m_session.profile())
        page = m_profilePage;
    else
        m_startPage->setRecentFiles(recentFiles());
    const bool showsDocument = m_session.profile() && !m_showsCounts;
    setWindowTitle(showsDocument ? titleOf(*m_session.profile()->document()) : QString());
    m_toolBar->setVisible(showsDocument);
    m_toolBar->setEnabled(page == m_profilePage);
    m_profilePage->filterBar().menu()->menuAction()->setEnabled(page == m_profilePage);
    m_exporter->setProfileOnScreen(page == m_profilePage);
    m_commands.enableFor(m_session, page == m_profilePage);
    m_commands.output->setVisible(page == m_profilePage && programOutput());
    m_commands.close->setEnabled(page == m_profilePage || m_showsCounts);
    m_pages->setCurrentWidget(page);
    page->setFocus();
}

const ProgramOutput* MainWindow::programOutput() const {
    return m_recordLauncher->outputOf(QFileInfo(toQString(m_session.profile()->document()->path())).absoluteFilePath());
}

CountPage& MainWindow::showCounts() {
    if (!m_countPage) {
        m_countPage = new CountPage;
        m_pages->addWidget(m_countPage);
        connect(m_countPage, &CountPage::recordingRequested, m_recordLauncher, &RecordLauncher::askWith);
        connect(m_countPage, &CountPage::closeRequested, this, &MainWindow::hideCounts);
    }
    m_showsCounts = true;
    m_banner->hide();
    showCurrentPage();
    return *m_countPage;
}

// The page keeps its runs, but stops one that is running.
void MainWindow::hideCounts() {
    if (m_countPage)
        m_countPage->runs().stop();
    m_showsCounts = false;
    showCurrentPage();
}

void MainWindow::closePage() {
    if (m_showsCounts)
        hideCounts();
    else
        m_session.close();
}

void MainWindow::showDocument() {
    if (const auto& profile = m_session.profile(); profile && profile->document()->opened().paths.size() == 1)
        rememberRecentFile(toQString(profile->document()->path()), commandOf(*profile));
    showCurrentPage();
}

QString MainWindow::titleOf(const Document& document) {
    // `[*]` is Qt's mark for a modified file.
    const QString name = printable(document.path().filename().native()).replace("[*]", "[*][*]");
    const int others = int(document.opened().paths.size()) - 1;
    return others > 0 ? tr("%1 and %Ln more", nullptr, others).arg(name) : name;
}

void MainWindow::openWith(const QStringList& paths, const SymbolSearch& symbols, const QString& baseline) {
    if (paths.size() == 1 && looksLikeCounts(toPath(paths.front()))) {
        rememberRecentFile(QFileInfo(paths.front()).absoluteFilePath());
        showCounts().open(paths.front());
        return;
    }
    std::vector<Path> files(paths.size());
    std::ranges::transform(paths, files.begin(), toPath);
    if (!files.empty())
        m_session.openMerged(files, symbols, toPath(baseline));
}

void MainWindow::chooseFile() {
    chooseFiles(
        this, tr("Open a Recording"), [this](const QStringList& paths) { openWith(paths, {}); },
        QFileInfo(recentFiles().value(0)).path());
}

void MainWindow::showEvents() {
    auto* dialog = new CatalogueDialog(this);
    connect(dialog, &CatalogueDialog::recordingRequested, m_recordLauncher, &RecordLauncher::askWithEvents);
    connect(dialog, &CatalogueDialog::questionChosen, m_recordLauncher, &RecordLauncher::askWithQuestion);
    openOnce(dialog);
}

void MainWindow::showHealth() {
    if (!m_healthDialog) {
        m_healthDialog = new HealthDialog(m_session, this);
        m_healthDialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(m_healthDialog, &HealthDialog::settingsRequested, this, &MainWindow::showSettings);
    }
    m_healthDialog->show();
    m_healthDialog->raise();
}

void MainWindow::showSettings() {
    auto* dialog = new SettingsDialog(m_sourceSettings, this);
    connect(dialog, &SettingsDialog::symbolSearchChanged, &m_session, &Session::reload);
    connect(dialog, &QDialog::accepted, &m_session, &Session::followOwnership);
    openOnce(dialog);
}

void MainWindow::showAbout() {
    QMessageBox::about(this, tr("About Emberscope"),
                       tr("Emberscope %1\nA profiler for Linux, built on perf.\n\nFree software under the GNU General "
                          "Public License, version 3 or later.")
                           .arg(EMBER_VERSION));
}

bool MainWindow::event(QEvent* event) {
    if (event->type() == QEvent::ThemeChange && storedTheme() == ThemeChoice::System)
        QMetaObject::invokeMethod(this, [] { applyTheme(storedTheme()); }, Qt::QueuedConnection);
    return QMainWindow::event(event);
}

bool MainWindow::focusNextPrevChild(bool isNext) {
    m_profilePage->orderFocus();
    return focusNextStop(*this, isNext);
}

// Waits for a running save. If that fails or is cancelled, the window stays open, so that nothing is lost.
void MainWindow::closeEvent(QCloseEvent* event) {
    const QList<SaveBar*> bars = findChildren<SaveBar*>();
    if (const auto busy = std::ranges::find_if(bars, &SaveBar::isSaving); busy != bars.end()) {
        if (*busy != m_saveBar)
            showCounts();
        (*busy)->announceQuitting();
        disconnect(m_closingAfterSave);
        m_closingAfterSave = connect(
            *busy, &SaveBar::ended, this,
            [this](bool isSaved) {
                if (isSaved)
                    close();
            },
            Qt::SingleShotConnection);
        event->ignore();
        return;
    }
    QSettings().setValue(geometrySetting, saveGeometry());
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!offeredFiles(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);  // after a move, the source would delete the file
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openWith(offeredFiles(*event), {});
}

void MainWindow::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton)
        m_commands.back->trigger();
    else if (event->button() == Qt::ForwardButton)
        m_commands.forward->trigger();
}

}  // namespace ember
