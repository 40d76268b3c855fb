#include "ui/features/timeline/timeline_widget.h"

#include "core/query/filter/time_labels.h"
#include "ui/kit/navigation_steps.h"
#include "ui/kit/row_menu.h"
#include "ui/kit/tooltips.h"

#include <QMouseEvent>
#include <QToolTip>

#include "ui/features/timeline/timeline_tooltips.h"
#include <cmath>

namespace ember {
namespace {

constexpr double reach = 3;  // pixels: the hit tolerance for edges, samples and clicks

}  // namespace

TimelineWidget::TimelineWidget() {
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
}

// Without a scene there is no time to point at.
bool TimelineWidget::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        QToolTip::hideText();
    return event->isInputEvent() && !scene().tracks ? false : TimelineCanvas::viewportEvent(event);
}

void TimelineWidget::mousePressEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    const bool pans = event->button() == Qt::MiddleButton;
    if (event->button() != Qt::LeftButton && !pans) {
        event->ignore();  // the window takes the Back and Forward buttons
        return;
    }
    QToolTip::hideText();
    if (const auto row = rowAt(position))
        setCurrentRow(*row);
    if (const auto edge = edgeOpposite(position))
        m_drag = Drag{position, {*edge, *edge}, pans};
    else if (position.x() >= plotRect().left() - reach)
        m_drag = Drag{position, timeAt(position), pans, isOnHeap(position)};
}

void TimelineWidget::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto row = rowAt(event->position()); row && event->position().x() < plotRect().left())
        emit soloToggled(listedTracks()[*row]);
    else
        mousePressEvent(event);
}

void TimelineWidget::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag)
        drag(event->position());
    else
        hover(event->position());
}

void TimelineWidget::mouseReleaseEvent(QMouseEvent*) {
    if (const auto ended = std::exchange(m_drag, std::nullopt); ended && !ended->hasMoved && !ended->pans)
        click(ended->position);
    holdOrder(false);
}

// Above the band, a click first clears the range, as it does where there are no states.
void TimelineWidget::click(QPointF position) {
    if (isOnHeap(position)) {
        emit growthRequested({0, scene().memory->kept.peakWithin(timesNear(position)).time}, false);
        return;
    }
    const std::optional<IntervalId> interval = intervalUnder(position);
    const bool isOnWait = interval && isWait(intervalOf(scene().profile->recording(), *interval).state);
    if (interval && (isOnBand(position) || (isOnWait && !selectedRange())))
        emit intervalPicked(*interval, true);
    else if (selectedRange())
        emit rangeCleared();
    else
        emit markerCleared();
}

std::optional<IntervalId> TimelineWidget::intervalUnder(QPointF position) const {
    const auto row = rowAt(position);
    if (!row || track(listedTracks()[*row]).kind != TrackKind::Thread)
        return std::nullopt;
    return intervalToPick(scene().profile->recording(), track(listedTracks()[*row]).thread, timesNear(position));
}

bool TimelineWidget::isOnBand(QPointF position) const {
    const auto row = rowAt(position);
    return row && showsStates() && position.y() >= bandRect(*row).top() - 1;
}

bool TimelineWidget::isOnMemory(QPointF position) const {
    return position.y() >= memoryRect().top() && position.y() < plotRect().top();
}

bool TimelineWidget::isOnHeap(QPointF position) const {
    return isOnMemory(position) && position.x() >= plotRect().left() - reach && scene().memory->alive;
}

// A spike or a wait can be far narrower than a pixel.
TimeRange TimelineWidget::timesNear(QPointF position) const {
    const double x = position.x() - plotRect().left();
    return {axis().timeAt(x - 1), axis().timeAt(x + 2)};
}

// The opposite edge of the selected range, if `position` is on one of its edges.
std::optional<Nanoseconds> TimelineWidget::edgeOpposite(QPointF position) const {
    const auto range = selectedRange();
    if (!range || showsHeatMap())
        return std::nullopt;
    if (std::abs(xAt(range->to) - position.x()) <= reach)
        return range->from;
    return std::abs(xAt(range->from) - position.x()) <= reach ? std::optional(range->to) : std::nullopt;
}

void TimelineWidget::drag(QPointF position) {
    if (m_drag->pans) {
        pan((std::exchange(m_drag->position, position).x() - position.x()) / axis().width);
        return;
    }
    const QPointF moved = position - m_drag->position;
    if (!m_drag->hasMoved && (showsHeatMap() ? moved.manhattanLength() : std::abs(moved.x())) <= reach)
        return;
    holdOrder(true);
    const TimeRange here = timeAt(position);
    const TimeRange range{std::min(here.from, m_drag->anchor.from), std::max(here.to, m_drag->anchor.to)};
    const bool continues = std::exchange(m_drag->hasMoved, true);
    if (m_drag->asksForGrowth)
        emit growthRequested(range, continues);
    else
        emit rangeSelected(range, continues);
}

void TimelineWidget::hover(QPointF position) {
    const Qt::CursorShape usual = isOnHeap(position) ? Qt::PointingHandCursor : Qt::ArrowCursor;
    viewport()->setCursor(edgeOpposite(position) ? Qt::SizeHorCursor : usual);
    QToolTip::showText(viewport()->mapToGlobal(position.toPoint()), tooltipAt(position), viewport());
}

QString TimelineWidget::tooltipAt(QPointF position) const {
    const auto row = rowAt(position);
    const Profile& profile = *scene().profile;
    if (position.x() < plotRect().left() && isOnMemory(position))
        return memoryTooltip(scene(), {0, UINT64_MAX}, tr("Peak memory"), true);
    if (position.x() < plotRect().left())
        return row ? trackTooltip(scene(), track(listedTracks()[*row])) : QString();

    const TimeRange time = timeAt(position);
    const bool isCell = time.to > time.from;
    const Nanoseconds halfCell = (time.to - time.from) / 2;
    const QString when = isCell ? formatMoments(time) : formatMoment(time.from, Nanoseconds(axis().timePerPixel()));
    if (isOnMemory(position))
        return memoryTooltip(scene(), timesNear(position), when, false);
    const auto sample = sampleAt(scene().tracks->clock, track(row ? listedTracks()[*row] : 0).rows,
                                 time.from + halfCell, isCell ? halfCell : Nanoseconds(reach * axis().timePerPixel()));
    const QString stall = row ? stallTooltip(scene(), track(listedTracks()[*row]), time.from) : QString();
    if (const auto interval = intervalUnder(position); interval && (isOnBand(position) || !sample))
        return intervalTooltip(profile.recording(), *interval) + stall;
    return sample ? sampleTooltip(scene(), *sample, when) + stall : plainTooltip(when);
}

void TimelineWidget::magnify(double steps, double anchor) {
    zoomTo(zoomed(axis().range, scene().tracks->clock.whole(), std::pow(zoomPerStep, steps), anchor));
}

void TimelineWidget::pan(double distance) {
    zoomTo(panned(axis().range, scene().tracks->clock.whole(), distance));
}

void TimelineWidget::wheelEvent(QWheelEvent* event) {
    QToolTip::hideText();
    const QPointF steps = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers() & Qt::ControlModifier)
        magnify(steps.y(), std::max(event->position().x() - plotRect().left(), 0.0) / axis().width);
    else if (event->modifiers() & Qt::ShiftModifier || std::abs(steps.x()) > std::abs(steps.y()))
        pan(-(steps.x() + steps.y()) * panPerStep);
    else
        TimelineCanvas::wheelEvent(event);
}

void TimelineWidget::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(scene().tracks && !hasCommandModifier(*event) &&
                       (pressWaitKey(event->key()) || pressTimeKey(event->key()) || pressTrackKey(event->key())));
}

bool TimelineWidget::pressWaitKey(int key) {
    if (key == Qt::Key_Escape && marker()) {
        emit markerCleared();
        return true;
    }
    const auto current = currentTrack();
    if ((key != Qt::Key_L && key != Qt::Key_N && key != Qt::Key_P) || !current ||
        track(*current).kind != TrackKind::Thread)
        return false;
    const Recording& recording = scene().profile->recording();
    const ThreadId thread = track(*current).thread;
    const std::optional<IntervalId> from = marker() && marker()->thread == thread ? marker()->interval : std::nullopt;
    const int step = key == Qt::Key_N ? 1 : -1;
    const std::optional<IntervalId> interval = from && key != Qt::Key_L
                                                   ? neighbouringWait(recording, *from, step)
                                                   : intervalToPick(recording, thread, axis().range);
    if (interval)
        emit intervalPicked(*interval, false);
    return true;
}

bool TimelineWidget::pressTimeKey(int key) {
    if (key == Qt::Key_Plus || key == Qt::Key_Minus)
        magnify(key == Qt::Key_Plus ? 1 : -1, 0.5);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        pan(key == Qt::Key_Left ? -panPerStep : panPerStep);
    else if (key == Qt::Key_Z || key == Qt::Key_0)
        zoomTo(key == Qt::Key_Z ? selectedRange() : std::nullopt);
    else if (key == Qt::Key_Space)
        emit rangeSelected(axis().range, false);
    else if (key == Qt::Key_Escape)
        emit rangeCleared();
    else
        return false;
    return true;
}

bool TimelineWidget::pressTrackKey(int key) {
    const auto current = currentTrack();
    if (!current)
        return false;
    const int all = int(listedTracks().size());
    const std::map<int, int> moves{
        {Qt::Key_Up, -1},     {Qt::Key_Down, 1}, {Qt::Key_PageUp, -rowsOnScreen()}, {Qt::Key_PageDown, rowsOnScreen()},
        {Qt::Key_Home, -all}, {Qt::Key_End, all}};
    if (const auto move = moves.find(key); move != moves.end()) {
        setCurrentRow(currentRow() + move->second);
        setAccessibleDescription(trackName(scene().profile->recording(), track(listedTracks()[currentRow()])));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit soloToggled(*current);
    } else if (key == Qt::Key_Delete) {
        emit exclusionToggled(*current);
    } else {
        return false;
    }
    return true;
}

std::optional<std::size_t> TimelineWidget::currentTrack() const {
    return listedTracks().empty() || showsHeatMap() ? std::nullopt : std::optional(listedTracks()[currentRow()]);
}

void TimelineWidget::contextMenuEvent(QContextMenuEvent* event) {
    QToolTip::hideText();
    if (!scene().tracks)
        return;
    if (event->reason() == QContextMenuEvent::Keyboard) {
        setCurrentRow(currentRow());
        emit menuRequested(currentTrack(), viewport()->mapToGlobal(rowRect(currentRow()).bottomLeft()));
        return;
    }
    const auto row = rowAt(event->pos());
    if (row)
        setCurrentRow(*row);
    emit menuRequested(row ? currentTrack() : std::nullopt, event->globalPos());
}

}  // namespace ember
