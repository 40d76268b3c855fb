#include "ui/pages/first_look.h"

#include "ui/pages/flame_controls.h"

namespace ember {

FirstLook::FirstLook(Session& session, std::shared_ptr<const Profile> profile)
    : m_session(&session), m_profile(std::move(profile)) {
    const FlameControls remembered;
    setLook(remembered.shape(), remembered.colorBy());
    m_order = remembered.options().siblingOrder();

    connect(this, &FlameWidget::widthChanged, this, &FirstLook::follow);
    connect(this, &FlameWidget::zoomOutRequested, this, [this] { zoomTo({}); });
    connect(this, &FlameWidget::activated, this, [this](const FlameBox& box) {
        NamePath path = scene().layout.pathTo(box, m_profile->recording());
        if (box.isFolded()) {
            m_view.unfolded.push_back(std::move(path));
            follow();
        } else {
            zoomTo(std::move(path));
        }
    });
    connect(this, &FlameWidget::functionPicked, this, [this](FunctionId function) {
        m_view.selection = nameOf(m_profile->recording(), function);
        follow();
    });
    connect(this, &FlameWidget::magnifyRequested, this, [this](double factor, double anchor) {
        m_view.span = m_view.span.zoomed(factor, anchor);
        follow();
    });
    connect(this, &FlameWidget::panRequested, this, [this](double distance) {
        m_view.span = m_view.span.panned(distance);
        follow();
    });
    follow();
}

void FirstLook::zoomTo(NamePath path) {
    m_view.selection = path.empty() ? std::nullopt : std::optional(path.back());
    m_view.zoom = std::move(path);
    m_view.span = {};
    follow();
}

void FirstLook::follow() {
    m_session->setViewToCome(m_view);
    setSelection(m_view.selection ? findFunction(m_profile->recording(), *m_view.selection) : std::nullopt);
    const FlameViewport shown{.width = double(viewport()->width()),
                              .zoom = m_view.zoom,
                              .span = m_view.span,
                              .order = m_order,
                              .unfolded = m_view.unfolded};
    m_layoutJob.start(
        [profile = m_profile, shown](Progress&) { return flameScene(profile, Direction::TopDown, shown); },
        [this](FlameScene made) { setScene(std::move(made)); },
        [this](const QString& message) { emit m_session->failed(message); });
}

}  // namespace ember
