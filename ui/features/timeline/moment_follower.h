#pragma once

#include "ui/session/session.h"

namespace ember {

class TimelineCanvas;

// Marks the view's moment on the timeline, and scrolls and zooms so that its interval can be seen.
class MomentFollower {
public:
    MomentFollower(Session& session, TimelineCanvas& timeline) : m_session(&session), m_timeline(&timeline) {}

    void pick(Moment moment);  // for one under the pointer, which needs no scrolling
    void followView();
    void reveal();  // at once, or in `catchUp` when the thread tracks exist
    void catchUp();

private:
    struct TemporaryZoom {
        std::optional<TimeRange> from;  // the user's own zoom
        TimeRange to;
    };

    void zoomToFit(TimeRange time, bool isInterval);

    Session* m_session;
    TimelineCanvas* m_timeline;
    std::optional<Moment> m_moment;
    std::optional<TemporaryZoom> m_temporaryZoom;
    bool m_isPicking = false;
    bool m_isPending = false;
};

}  // namespace ember
