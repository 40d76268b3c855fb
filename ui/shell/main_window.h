#pragma once

#include "ui/session/search.h"
#include "ui/session/source_settings.h"
#include "ui/shell/commands.h"

#include <QMainWindow>
#include <QPointer>

class QStackedWidget;

namespace ember {

class Banner;
class CountPage;
class Exporter;
class HealthDialog;
class LoadingPage;
class ProfilePage;
class ProgramOutput;
class RecordLauncher;
class RunsPanel;
class SaveBar;
class SearchBox;
class StartPage;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    void open(const QString& path) { openWith({path}, {}); }
    // Several are merged. `baseline` is a recording to compare them with.
    void openWith(const QStringList& paths, const SymbolSearch& symbols, const QString& baseline = {});
    ProfilePage& profilePage() const { return *m_profilePage; }
    Session& session() { return m_session; }
    SourceSettings& sourceSettings() { return m_sourceSettings; }

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool isNext) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void makeCentralArea();
    void makeToolBar();
    void makeMenus();
    void connectFinding();
    void fillRecentMenu(QMenu& menu);
    void showCurrentPage();
    const ProgramOutput* programOutput() const;  // of the open recording; null if there is none
    void showDocument();
    static QString titleOf(const Document& document);

    CountPage& showCounts();
    void hideCounts();
    void closePage();

    void chooseFile();
    void showEvents();
    void showHealth();
    void showSettings();
    void showAbout();

    Session m_session;
    Search m_search{m_session};
    SourceSettings m_sourceSettings;
    Commands m_commands{m_session, this};
    SaveBar* m_saveBar;
    Exporter* m_exporter;
    RecordLauncher* m_recordLauncher;
    Banner* m_banner;
    SearchBox* m_searchBox;
    QToolBar* m_toolBar;
    RunsPanel* m_runsPanel;
    QStackedWidget* m_pages;
    StartPage* m_startPage;
    LoadingPage* m_loadingPage;
    ProfilePage* m_profilePage;
    CountPage* m_countPage = nullptr;  // made when it is first wanted
    bool m_showsCounts = false;
    QMetaObject::Connection m_closingAfterSave;
    QPointer<HealthDialog> m_healthDialog;
};

}  // namespace ember
