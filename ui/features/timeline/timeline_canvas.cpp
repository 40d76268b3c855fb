#include "ui/features/timeline/timeline_canvas.h"

#include "core/query/filter/time_labels.h"
#include "ui/features/timeline/timeline_painter.h"
#include "ui/kit/charts/time_ruler.h"

#include <QScrollBar>

#include <numeric>

namespace ember {
namespace {

constexpr int bottomMargin = 3;
constexpr int bandHeight = 7;
constexpr int roomForBand = 3;  // the curve gives up the rest
constexpr int minRows = 3;
constexpr int heatMapHeightInRows = 8;
constexpr int minCellHeight = 2;

}  // namespace

TimelineCanvas::TimelineCanvas() {
    setFrameShape(NoFrame);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);  // it serves as the right margin
}

void TimelineCanvas::setScene(TimelineScene scene) {
    const bool hasNewTracks = scene.tracks != m_scene->tracks;
    m_scene = std::make_shared<const TimelineScene>(std::move(scene));
    if (m_zoom && m_scene->tracks && m_zoom->to > m_scene->tracks->clock.whole().to)
        m_zoom.reset();
    if (hasNewTracks)
        listTracks();
    followRange();
    updateVisibleArea();
}

void TimelineCanvas::setSelectedRange(std::optional<TimeRange> range) {
    if (std::exchange(m_selectedRange, range) == range)
        return;
    followRange();
    viewport()->update();
}

bool TimelineCanvas::showsStates() const {
    return m_scene->profile && m_scene->query.mode == TimelineMode::Threads &&
           !m_scene->profile->recording().schedule().isEmpty();
}

void TimelineCanvas::setMarker(const std::optional<Marker>& marker) {
    m_marker = marker;
    viewport()->update();
}

std::optional<int> TimelineCanvas::rowOf(ThreadId thread) const {
    const auto found = std::ranges::find_if(m_listed, [&](std::size_t index) {
        return track(index).kind == TrackKind::Thread && track(index).thread == thread;
    });
    return found == m_listed.end() ? std::nullopt : std::optional(int(found - m_listed.begin()));
}

void TimelineCanvas::showThread(ThreadId thread) {
    if (const std::optional<int> row = rowOf(thread))
        setCurrentRow(*row);
}

void TimelineCanvas::holdOrder(bool isHeld) {
    m_isOrderHeld = isHeld;
    followRange();
}

void TimelineCanvas::followRange() {
    const bool overflows = m_scene->tracks && m_scene->query.mode == TimelineMode::Threads &&
                           std::ssize(m_scene->tracks->list) > rowsOnScreen();
    const auto wanted = overflows ? m_selectedRange : std::nullopt;
    if (!m_isOrderHeld && std::exchange(m_orderedBy, wanted) != wanted) {
        listTracks();
        updateVisibleArea();
    }
}

void TimelineCanvas::setSearch(const QString& text) {
    m_search = text.trimmed();
    listTracks();
    updateVisibleArea();
}

void TimelineCanvas::zoomTo(std::optional<TimeRange> range) {
    m_zoom.reset();
    if (range && m_scene->tracks) {
        const TimeRange whole = m_scene->tracks->clock.whole();
        const TimeRange cut{std::min(range->from, whole.to), std::min(range->to, whole.to)};
        if (const TimeRange fitted = zoomed(cut, whole, 1, 0); fitted != whole)  // respects the shortest zoom
            m_zoom = fitted;
    }
    updateVisibleArea();
}

void TimelineCanvas::listTracks() {
    const auto matches = [this](const Track& track) {
        return trackName(m_scene->profile->recording(), track).contains(m_search, Qt::CaseInsensitive) ||
               (track.kind != TrackKind::All && QString::number(track.id).contains(m_search));
    };
    m_listed.clear();
    if (const auto& tracks = m_scene->tracks) {
        m_listed.resize(tracks->list.size());
        std::iota(m_listed.begin(), m_listed.end(), 0);
        if (m_orderedBy && m_scene->query.mode == TimelineMode::Threads)
            m_listed = busiestWithin(tracks->list, tracks->clock, *m_orderedBy);
    }
    if (!m_search.isEmpty())
        std::erase_if(m_listed, [&](std::size_t index) { return !matches(track(index)); });
    m_currentRow = 0;
    verticalScrollBar()->setValue(0);
}

void TimelineCanvas::updateVisibleArea() {
    QScrollBar* bar = verticalScrollBar();
    bar->setRange(0, showsHeatMap() ? 0 : std::max(int(m_listed.size()) - rowsOnScreen(), 0));
    bar->setPageStep(rowsOnScreen());
    bar->setEnabled(bar->maximum() > 0);
    viewport()->update();
    emit visibleAreaChanged();
}

// Includes a page of tracks on either side, so that their curves are ready for scrolling.
TimelineViewport TimelineCanvas::visibleArea() const {
    if (!m_scene->tracks)
        return {};
    TimelineViewport visibleArea{.axis = {axis().range, int(axis().width * devicePixelRatioF())}};
    const int first = std::clamp(firstRow() - rowsOnScreen(), 0, int(m_listed.size()));
    const int end = std::min(endRow() + rowsOnScreen(), int(m_listed.size()));
    visibleArea.tracks.assign(m_listed.begin() + first, m_listed.begin() + end);
    for (const int rows : {10, 20, 25, 50}) {
        if (visibleArea.heatRows == 0 || rows * minCellHeight <= plotRect().height())
            visibleArea.heatRows = rows;
    }
    return visibleArea;
}

int TimelineCanvas::heightWithin(int room) const {
    const int frame = cornerRect().height() + minMemoryHeight() + footHeight();
    const int fewest = minMemoryHeight() > 0 ? minRows - 1 : minRows;
    return frame + (std::min(wantedRows(), std::max((room - frame) / minRowHeight(), fewest)) * minRowHeight());
}

int TimelineCanvas::wantedRows() const {
    const int tracks = m_scene->tracks ? int(m_scene->tracks->list.size()) : 1;
    const int forHeap = m_scene->memory && m_scene->memory->alive ? 1 : 0;
    return showsHeatMap() ? heatMapHeightInRows : std::max(tracks, 2) + forHeap;
}

int TimelineCanvas::minRowHeight() const {
    return fontMetrics().height() + 4 + (showsStates() ? roomForBand : 0);
}

int TimelineCanvas::footHeight() const {
    return bottomMargin + (showsStates() ? fontMetrics().height() : 0);
}

// A resident set alone takes no more than a thread does.
int TimelineCanvas::minMemoryHeight() const {
    constexpr int linesOfHeap = 3;
    if (!m_scene->memory || m_scene->memory->seriesCount() == 0 || showsHeatMap())
        return 0;
    return ((m_scene->memory->alive ? linesOfHeap : 1) * fontMetrics().height()) + 4;
}

// The tracks share the height, if there is any to spare.
int TimelineCanvas::rowHeight() const {
    const int tracks = m_scene->tracks ? std::max(int(m_scene->tracks->list.size()), 1) : 1;
    return std::max(minRowHeight(), plotRect().height() / tracks);
}

QRect TimelineCanvas::cornerRect() const {
    return {0, 0, rulerIndent(fontMetrics()), rulerHeight(fontMetrics())};
}

// Once all tracks fit, a heap takes most of the spare height, and a resident set a thread's share.
QRect TimelineCanvas::memoryRect() const {
    const QSize corner = cornerRect().size();
    int height = minMemoryHeight();
    if (height > 0) {
        const int tracks = int(m_scene->tracks->list.size());
        const int spare =
            std::max(viewport()->height() - corner.height() - footHeight() - height - (tracks * minRowHeight()), 0);
        height += m_scene->memory->alive ? spare * 3 / 4 : spare / (tracks + 2);
    }
    return {corner.width(), corner.height(), std::max(viewport()->width() - corner.width(), 1), height};
}

QRect TimelineCanvas::plotRect() const {
    const QRect above = memoryRect();
    const int top = above.top() + above.height();
    return {above.left(), top, above.width(), std::max(viewport()->height() - top - footHeight(), 1)};
}

QRect TimelineCanvas::rowRect(int row) const {
    return {0, plotRect().top() + ((row - firstRow()) * rowHeight()), viewport()->width(), rowHeight()};
}

QRect TimelineCanvas::bandRect(int row) const {
    const QRect plot = plotRect();
    return showsStates() ? QRect(plot.left(), rowRect(row).bottom() - bandHeight, plot.width(), bandHeight) : QRect();
}

QRect TimelineCanvas::legendRect() const {
    const QRect plot = plotRect();
    return showsStates() ? QRect(plot.left(), plot.bottom() + 1, plot.width(), footHeight()) : QRect();
}

TimeAxis TimelineCanvas::axis() const {
    return {m_zoom.value_or(m_scene->tracks->clock.whole()), plotRect().width()};
}

TimeRange TimelineCanvas::timeAt(QPointF position) const {
    const QRect plot = plotRect();
    const Nanoseconds time = axis().timeAt(position.x() - plot.left());
    const HeatMap& map = m_scene->heatMap;
    if (map.cells.empty())
        return {time, time};
    const auto column =
        std::min<Nanoseconds>((time - std::min(time, map.start)) / map.columnLength, map.columnCount - 1);
    const int row = int((plot.bottom() - position.y()) * map.rowCount / plot.height());
    return map.rangeOf(int(column), std::clamp(row, 0, map.rowCount - 1));
}

std::optional<int> TimelineCanvas::rowAt(QPointF position) const {
    const double below = position.y() - plotRect().top();
    const int row = firstRow() + int(below / rowHeight());
    return below >= 0 && row < endRow() && !showsHeatMap() ? std::optional(row) : std::nullopt;
}

int TimelineCanvas::firstRow() const {
    return verticalScrollBar()->value();
}

int TimelineCanvas::endRow() const {
    return std::min(firstRow() + rowsOnScreen(), int(m_listed.size()));
}

void TimelineCanvas::setCurrentRow(int row) {
    m_currentRow = std::max(std::min(row, int(m_listed.size()) - 1), 0);
    verticalScrollBar()->setValue(std::clamp(firstRow(), m_currentRow - rowsOnScreen() + 1, m_currentRow));
    viewport()->update();
}

void TimelineCanvas::paintEvent(QPaintEvent*) {
    if (m_scene->tracks)
        paintTimeline(*this);
}

void TimelineCanvas::resizeEvent(QResizeEvent*) {
    updateVisibleArea();
}

void TimelineCanvas::scrollContentsBy(int, int) {
    viewport()->update();
    emit visibleAreaChanged();
}

}  // namespace ember
