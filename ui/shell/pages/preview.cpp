#include "ui/shell/pages/preview.h"

#include "ui/features/flame/flame_settings.h"

namespace ember {

Preview::Preview(Session& session, std::shared_ptr<const Profile> profile)
    : m_session(&session),
      m_profile(std::move(profile)),
      m_order(FlameOptions{.order = storedOrder.get()}.siblingOrder()) {
    setLook(storedShape.get(), storedColors.get());
    connect(this, &StandaloneFlame::sceneOutdated, this, &Preview::layOut);
    connect(this, &FlameWidget::functionPicked, this, [this] { m_session->setPendingView({view()}); });
    connect(this, &FlameWidget::functionOpened, this, [this](FunctionId function) {
        select(function);
        m_session->setPendingView({view(), "source"});
    });
    layOut();
}

void Preview::layOut() {
    m_session->setPendingView({view()});
    m_layoutJob.start([profile = m_profile, shown = wantedViewport(m_order)](
                          Progress&) { return flameScene(profile, Direction::TopDown, shown); },
                      [this](FlameScene made) { showScene(std::move(made)); },
                      [this](const QString& message) { emit m_session->failed(message); });
}

}  // namespace ember
