#include "ui/features/timeline/moment_follower.h"

#include "ui/features/timeline/timeline_canvas.h"
#include "ui/features/waits/spell_panel.h"

#include <QScopedValueRollback>

namespace ember {
namespace {

constexpr double leastWidth = 12;  // in pixels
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
        const std::optional<Detour> detour = std::exchange(m_detour, std::nullopt);
        if (detour && m_timeline->scene().tracks && m_timeline->axis().range == detour->to)
            m_timeline->zoomTo(detour->from);
        return;
    }
    const Recording& recording = m_session->profile()->recording();
    const std::optional<SpellId> spell = selectedSpell(*m_session);
    const Nanoseconds time = moment->time - std::min(moment->time, recording.timeSpan().value_or(TimeSpan()).first);
    m_timeline->setMarker(TimelineCanvas::Marker{
        moment->thread, spell ? rangeOfSpell(recording, spellOf(recording, *spell)) : TimeRange{time, time}, spell});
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
    zoomToFit(marker->time, marker->spell.has_value());
}

void MomentFollower::zoomToFit(TimeRange time, bool isSpell) {
    const TimeAxis axis = m_timeline->axis();
    const Nanoseconds length = time.to - time.from + 1;
    const bool isInSight = axis.range.from <= time.from && time.to <= axis.range.to;
    if (isInSight && (!isSpell || double(length) >= leastWidth * axis.timePerPixel()))
        return;
    const bool isOnDetour = m_detour && axis.range == m_detour->to;
    const std::optional<TimeRange> own = isOnDetour ? m_detour->from : m_timeline->zoom();
    const Nanoseconds margin = isSpell ? marginInLengths * length : (axis.range.to - axis.range.from) / 2;
    m_timeline->zoomTo(TimeRange{time.from - std::min(time.from, margin), time.to + margin});
    m_detour = Detour{own, m_timeline->axis().range};
}

}  // namespace ember
