#pragma once

#include <QWidget>

class QToolButton;

namespace ember {

// What the window shows while nothing is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    // Each action becomes a tile, with its icon text as the title and its status tip below.
    explicit StartPage(const QList<QAction*>& actions);

    void setRecentFiles(const QStringList& paths);
    void setRunSummary(const QString& summary);  // of the recorded runs; empty if there are none

signals:
    void fileChosen(const QString& path);
    void runsRequested();

private:
    QWidget* m_recent;
    QToolButton* m_runs;
};

}  // namespace ember
