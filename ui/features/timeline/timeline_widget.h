#pragma once

#include "ui/features/timeline/timeline_canvas.h"

namespace ember {

// Zooms and pans by itself, and turns the rest of the mouse and the keys into requests.
class TimelineWidget : public TimelineCanvas {
    Q_OBJECT

public:
    TimelineWidget();

signals:
    void rangeSelected(ember::TimeRange range, bool continuesDrag);
    void growthRequested(ember::TimeRange range, bool continuesDrag);
    void rangeCleared();
    void intervalPicked(ember::IntervalId interval, bool isByPointer);
    void markerCleared();
    void soloToggled(std::size_t track);
    void exclusionToggled(std::size_t track);
    void menuRequested(std::optional<std::size_t> track, QPoint globalPosition);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Drag {
        QPointF position;  // of the press; while panning, the latest
        TimeRange anchor;  // the fixed end of the range
        bool pans = false;
        bool asksForGrowth = false;
        bool hasMoved = false;
    };

    std::optional<Nanoseconds> edgeOpposite(QPointF position) const;
    std::optional<std::size_t> currentTrack() const;
    std::optional<IntervalId> intervalUnder(QPointF position) const;
    bool isOnBand(QPointF position) const;
    bool isOnMemory(QPointF position) const;
    bool isOnHeap(QPointF position) const;
    TimeRange timesNear(QPointF position) const;
    void click(QPointF position);
    void drag(QPointF position);
    void hover(QPointF position);
    QString tooltipAt(QPointF position) const;
    void magnify(double steps, double anchor);
    void pan(double distance);
    bool pressTimeKey(int key);
    bool pressWaitKey(int key);
    bool pressTrackKey(int key);

    std::optional<Drag> m_drag;
};

}  // namespace ember
