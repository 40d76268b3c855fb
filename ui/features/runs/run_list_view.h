#pragma once

#include "core/history/run_history.h"

#include <QListWidget>
#include <QMouseEvent>

class QMenu;

namespace ember {

// The runs as cards, the newest first. A click opens one, or pins it if it is on the pin.
class RunListView final : public QListWidget {
    Q_OBJECT

public:
    RunListView();

    void setRuns(std::vector<Run> runs, const Path& open);
    const std::vector<Run>& runs() const { return m_runs; }
    std::vector<Run> selectedRuns() const;
    QRect pinRectOf(int row) const;

signals:
    void runChosen(const ember::Run& run);
    void pinClicked(const ember::Run& run);
    void deletingRequested();
    void menuOpening(QMenu& menu, const ember::Run& run);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { event->accept(); }  // the first click has acted
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Run> m_runs;
    Path m_open;
};

}  // namespace ember
