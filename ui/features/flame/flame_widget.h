#pragma once

#include "ui/features/flame/flame_canvas.h"

namespace ember {

// Turns the mouse and the keys into requests. It changes no ViewState itself.
class FlameWidget : public FlameCanvas {
    Q_OBJECT

public:
    FlameWidget();

signals:
    void activated(const ember::FlameBox& box);
    void functionPicked(ember::FunctionId function);
    // By Enter or a double click. The path is from the outermost caller, and empty in a bottom-up graph.
    void functionOpened(ember::FunctionId function, const ember::NamePath& path);
    void zoomOutRequested();
    void magnifyRequested(double factor, double anchor);  // as FlameSpan takes them
    void panRequested(double distance);
    void menuRequested(const ember::FlameBox* box, QPoint globalPosition);  // null outside the boxes

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Press {
        QPoint position;  // once dragging, the latest
        bool isDragging = false;
    };

    std::optional<FunctionId> functionAt(FlameSpot spot) const;
    NamePath callsTo(FlameSpot spot) const;
    void hover(FlameSpot spot, QPoint globalPosition = {});
    void drag(QPoint position);
    FlameSpot neighbour(int key) const;
    void moveTo(FlameSpot spot);

    std::optional<Press> m_press;
    std::optional<FunctionId> m_clicked;
    NamePath m_clickedPath;
};

}  // namespace ember
