#include "ui/features/timeline/moment_follower.h"

#include "ui/features/timeline/timeline_canvas.h"
#include "ui/features/waits/state_interval_panel.h"

#include <QScopedValueRollback>

namespace ember {
namespace {

constexpr double minWidth = 12;  // in pixels
constexpr Nanoseconds marginInLengths = 2;

}  // namespace

void MomentFollower::pick(Moment moment) {
    const QScopedValueRollback picking(m_isPicking, true);
    m_session->showMoment(moment);
}

void MomentFollower::followView() {
    const std::optional<Moment> moment = m_session->view().moment;
    if (std::exchange(m_moment, moment) == moment)
        return;
    if (!moment) {
        m_isPending = false;
        m_timeline->setMarker(std::nullopt);
        const std::optional<TemporaryZoom> detour = std::exchange(m_temporaryZoom, std::nullopt);
        if (detour && m_timeline->scene().tracks && m_timeline->axis().range == detour->to)
            m_timeline->zoomTo(detour->from);
        return;
    }
    const Recording& recording = m_session->profile()->recording();
    const std::optional<IntervalId> interval = selectedInterval(*m_session);
    const Nanoseconds time = moment->time - std::min(moment->time, recording.timeSpan().value_or(TimeSpan()).first);
    m_timeline->setMarker(TimelineCanvas::Marker{
        moment->thread, interval ? rangeOfInterval(recording, intervalOf(recording, *interval)) : TimeRange{time, time},
        interval});
    reveal();
}

void MomentFollower::reveal() {
    m_isPending = m_moment && !m_isPicking;
    catchUp();
}

void MomentFollower::catchUp() {
    const TimelineScene& scene = m_timeline->scene();
    const auto& marker = m_timeline->marker();
    if (!m_isPending || !marker || !scene.tracks || scene.query.mode != TimelineMode::Threads)
        return;
    m_isPending = false;
    m_timeline->showThread(marker->thread);
    zoomToFit(marker->time, marker->interval.has_value());
}

void MomentFollower::zoomToFit(TimeRange time, bool isInterval) {
    const TimeAxis axis = m_timeline->axis();
    const Nanoseconds length = time.to - time.from + 1;
    const bool isOnScreen = axis.range.from <= time.from && time.to <= axis.range.to;
    if (isOnScreen && (!isInterval || double(length) >= minWidth * axis.timePerPixel()))
        return;
    const bool isOnDetour = m_temporaryZoom && axis.range == m_temporaryZoom->to;
    const std::optional<TimeRange> own = isOnDetour ? m_temporaryZoom->from : m_timeline->zoom();
    const Nanoseconds margin = isInterval ? marginInLengths * length : (axis.range.to - axis.range.from) / 2;
    m_timeline->zoomTo(TimeRange{time.from - std::min(time.from, margin), time.to + margin});
    m_temporaryZoom = TemporaryZoom{own, m_timeline->axis().range};
}

}  // namespace ember
