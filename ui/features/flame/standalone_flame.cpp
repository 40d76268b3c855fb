#include "ui/features/flame/standalone_flame.h"

namespace ember {

StandaloneFlame::StandaloneFlame() {
    connect(this, &FlameWidget::widthChanged, this, &StandaloneFlame::sceneOutdated);
    connect(this, &FlameWidget::functionPicked, this, &StandaloneFlame::select);
    connect(this, &FlameWidget::activated, this, [this](const FlameBox& box) {
        m_view.activate(box, scene().layout.pathTo(box, scene().profile->recording()));
        emit sceneOutdated();
    });
    connect(this, &FlameWidget::zoomOutRequested, this, [this] {
        m_view.zoomOut();
        emit sceneOutdated();
    });
    connect(this, &FlameWidget::magnifyRequested, this, [this](double factor, double anchor) {
        m_view.span = m_view.span.zoomed(factor, anchor);
        emit sceneOutdated();
    });
    connect(this, &FlameWidget::panRequested, this, [this](double distance) {
        m_view.span = m_view.span.panned(distance);
        emit sceneOutdated();
    });
}

void StandaloneFlame::select(FunctionId function) {
    const FunctionName name = nameOf(scene().profile->recording(), function);
    if (std::exchange(m_view.selection, name) != name)
        showSelection();
}

// The scene may be of another recording, with other ids.
void StandaloneFlame::showScene(FlameScene scene) {
    setSelection(std::nullopt);
    setScene(std::move(scene));
    showSelection();
}

void StandaloneFlame::showSelection() {
    const auto function =
        m_view.selection ? findFunction(scene().profile->recording(), *m_view.selection) : std::nullopt;
    setSelection(function);
    if (function)
        emit selected(*function);
}

}  // namespace ember
