#pragma once

#include <QWidget>

namespace ember {

// What the window shows while nothing is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    // Each action becomes a tile, with its icon text as the title and its status tip below.
    explicit StartPage(const QList<QAction*>& actions);

    void setRecentFiles(const QStringList& paths);

signals:
    void fileChosen(const QString& path);

private:
    QWidget* m_recent;
};

}  // namespace ember
