#pragma once

#include "ui/features/timeline/timeline_scene.h"

#include <QAbstractScrollArea>

namespace ember {

// Lays out, scrolls and zooms a TimelineScene. paintTimeline draws it, and TimelineWidget adds the mouse and the keys.
// A row is a position in the list on screen; a track is an index into the scene's tracks.
class TimelineCanvas : public QAbstractScrollArea {
    Q_OBJECT

public:
    // The selected interval, or just a moment of a thread.
    struct Marker {
        ThreadId thread{};
        TimeRange time;
        std::optional<IntervalId> interval;
    };

    TimelineCanvas();

    const TimelineScene& scene() const { return *m_scene; }
    const std::shared_ptr<const TimelineScene>& sharedScene() const { return m_scene; }
    void setScene(TimelineScene scene);
    const Track& track(std::size_t index) const { return m_scene->tracks->list[index]; }
    bool showsHeatMap() const { return m_scene->query.mode == TimelineMode::HeatMap; }
    bool showsStates() const;

    std::optional<TimeRange> selectedRange() const { return m_selectedRange; }
    void setSelectedRange(std::optional<TimeRange> range);
    void setSearch(const QString& text);  // lists only the tracks whose name or id holds it
    void zoomTo(std::optional<TimeRange> range);
    bool isZoomed() const { return m_zoom.has_value(); }
    std::optional<TimeRange> zoom() const { return m_zoom; }

    const std::optional<Marker>& marker() const { return m_marker; }
    void setMarker(const std::optional<Marker>& marker);
    std::optional<int> rowOf(ThreadId thread) const;
    void showThread(ThreadId thread);

    TimelineViewport visibleArea() const;
    int heightWithin(int room) const;  // what the tracks need, in whole rows

    // All in the viewport.
    QRect cornerRect() const;  // left free for controls
    QRect memoryRect() const;  // the memory track's plot, which does not scroll; empty if none is shown
    QRect memoryAreaRect() const { return memoryRect().adjusted(0, 3, 0, -1); }  // from full scale down to 0
    QRect plotRect() const;                                                      // of the other tracks, below that
    QRect rowRect(int row) const;
    QRect bandRect(int row) const;  // the row's band of states; empty if none is shown
    QRect legendRect() const;       // likewise
    TimeAxis axis() const;          // from the plot's left edge
    double xAt(Nanoseconds time) const { return plotRect().left() + axis().xAt(time); }
    TimeRange timeAt(QPointF position) const;  // a moment, or a cell of the heat map
    std::optional<int> rowAt(QPointF position) const;

    const std::vector<std::size_t>& listedTracks() const { return m_listed; }
    int firstRow() const;
    int endRow() const;
    int currentRow() const { return m_currentRow; }

signals:
    void visibleAreaChanged();

protected:
    void setCurrentRow(int row);
    // If not all tracks fit, they are sorted by activity in the selected range. A drag freezes that order.
    void holdOrder(bool isHeld);
    int rowsOnScreen() const { return std::max(plotRect().height() / rowHeight(), 1); }

    void paintEvent(QPaintEvent*) override;
    void resizeEvent(QResizeEvent*) override;
    void scrollContentsBy(int, int) override;

private:
    int wantedRows() const;
    int minRowHeight() const;
    int footHeight() const;
    int minMemoryHeight() const;
    int rowHeight() const;
    void followRange();
    void listTracks();
    void updateVisibleArea();

    std::shared_ptr<const TimelineScene> m_scene = std::make_shared<TimelineScene>();
    std::optional<TimeRange> m_selectedRange;
    std::optional<TimeRange> m_zoom;
    std::optional<Marker> m_marker;
    QString m_search;
    std::vector<std::size_t> m_listed;
    std::optional<TimeRange> m_orderedBy;
    bool m_isOrderHeld = false;
    int m_currentRow = 0;
};

}  // namespace ember
