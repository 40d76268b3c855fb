#include "ui/features/flame/chart_navigator.h"

namespace ember {

void ChartNavigator::zoomTo(const FlameScene& scene, const FlameBox& box) {
    ViewState view = m_session->view();
    if (box.isRoot() || !scene.chart) {
        view.selection.reset();
        view.filter = view.filter.without<TimeRange>();
    } else {
        view.selection = nameOf(scene.profile->recording(), scene.layout.nodeOf(box).function);
        view.filter = view.filter.with(scene.chart->frames[box.frame]);
    }
    m_session->navigate(std::move(view));
}

void ChartNavigator::zoomOut() {
    ViewState view = m_session->view();
    if (!view.filter.find<TimeRange>())
        view.selection.reset();
    view.filter = view.filter.without<TimeRange>();
    m_session->navigate(std::move(view));
}

void ChartNavigator::magnify(const ChartTimes& chart, double factor, double anchor) {
    glideTo(zoomed(rangeIn(chart.whole), chart.whole, factor, anchor), chart.whole);
}

void ChartNavigator::pan(const ChartTimes& chart, double distance) {
    glideTo(panned(rangeIn(chart.whole), chart.whole, distance), chart.whole);
}

// Uses the session's view, since the chart on screen may lag behind a gesture.
TimeRange ChartNavigator::rangeIn(TimeRange whole) const {
    return chartRange(m_session->view().filter, whole);
}

void ChartNavigator::glideTo(TimeRange range, TimeRange whole) {
    if (range == rangeIn(whole))
        return;
    ViewState view = m_session->view();
    const bool continues = view.filter == m_glidedTo;
    view.filter = range == whole ? view.filter.without<TimeRange>() : view.filter.with(range);
    m_glidedTo = range == whole ? std::nullopt : std::optional(view.filter);
    m_session->glide(std::move(view), continues);
}

}  // namespace ember
