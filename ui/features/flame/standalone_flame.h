#pragma once

#include "core/features/flame/view_state.h"
#include "ui/features/flame/flame_widget.h"

namespace ember {

// A flame graph outside the session, which keeps a zoom and a selection of its own. Its owner supplies the scenes.
class StandaloneFlame : public FlameWidget {
    Q_OBJECT

public:
    StandaloneFlame();

    const ViewState& view() const { return m_view; }
    FlameViewport wantedViewport(SiblingOrder order) const { return m_view.viewport(viewport()->width(), order); }
    void select(FunctionId function);
    void showScene(FlameScene scene);

signals:
    void sceneOutdated();
    void selected(ember::FunctionId function);

private:
    void showSelection();

    ViewState m_view;
};

}  // namespace ember
