#pragma once

#include "ui/features/flame/flame_scene.h"
#include "ui/session/session.h"

namespace ember {

// The flame chart has no zoom of its own: moving in it changes the time range that all views share.
class ChartNavigator {
public:
    explicit ChartNavigator(Session& session) : m_session(&session) {}

    void zoomTo(const FlameScene& scene, const FlameBox& box);
    void zoomOut();
    void magnify(const ChartTimes& chart, double factor, double anchor);
    void pan(const ChartTimes& chart, double distance);

private:
    TimeRange rangeIn(TimeRange whole) const;
    void glideTo(TimeRange range, TimeRange whole);

    Session* m_session;
    std::optional<Filter> m_glidedTo;
};

}  // namespace ember
