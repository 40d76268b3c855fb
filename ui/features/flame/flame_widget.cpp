#include "ui/features/flame/flame_widget.h"

#include "ui/kit/navigation_steps.h"
#include "ui/kit/row_menu.h"
#include "ui/kit/tooltips.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTextDocumentFragment>
#include <QToolTip>

#include "ui/features/flame/flame_tooltips.h"
#include <cmath>

namespace ember {

FlameWidget::FlameWidget() {
    setAccessibleName(tr("Flame graph"));
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
}

void FlameWidget::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        m_press = Press{event->pos()};
    else
        event->ignore();  // the window takes the Back and Forward buttons
}

// The first click has already moved the boxes, so use the function that it hit.
void FlameWidget::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<FunctionId> function = std::exchange(m_clicked, std::nullopt);
        function && event->button() == Qt::LeftButton)
        emit functionOpened(*function, m_clickedPath);
}

void FlameWidget::mouseMoveEvent(QMouseEvent* event) {
    if (m_press)
        drag(event->pos());
    else
        hover(spotAt(event->position()), event->globalPosition().toPoint());
}

void FlameWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    hover({});
    const FlameSpot spot = press && !press->isDragging ? spotAt(press->position) : FlameSpot();
    m_clicked = functionAt(spot);
    m_clickedPath = callsTo(spot);
    if (spot) {
        setCurrent(spot);
        emit activated(*spot.box);
    }
}

std::optional<FunctionId> FlameWidget::functionAt(FlameSpot spot) const {
    if (!spot || spot.box->isRoot() || spot.box->isFolded())
        return std::nullopt;
    return scene().layout.nodeOf(*spot.box).function;
}

NamePath FlameWidget::callsTo(FlameSpot spot) const {
    const bool isTopDown = scene().chart || scene().direction == Direction::TopDown;
    return spot && isTopDown ? scene().layout.pathTo(*spot.box, scene().profile->recording()) : NamePath();
}

void FlameWidget::hover(FlameSpot spot, QPoint globalPosition) {
    setHovered(spot);
    viewport()->setCursor(spot ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (spot)
        QToolTip::showText(globalPosition, tooltipOf(scene(), *spot.box), viewport());
    else
        QToolTip::hideText();
}

void FlameWidget::drag(QPoint position) {
    const QPoint moved = position - m_press->position;
    if (!m_press->isDragging) {
        if (moved.manhattanLength() < QApplication::startDragDistance())
            return;
        hover({});
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
    m_press = Press{position, true};
    verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
    emit panRequested(-double(moved.x()) / viewport()->width());
}

void FlameWidget::wheelEvent(QWheelEvent* event) {
    hover({});
    const QPointF steps = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers() & Qt::ControlModifier)
        emit magnifyRequested(std::pow(zoomPerStep, steps.y()), event->position().x() / viewport()->width());
    else if (std::abs(steps.x()) > std::abs(steps.y()))
        emit panRequested(-steps.x() * panPerStep);
    else
        FlameCanvas::wheelEvent(event);
}

void FlameWidget::keyPressEvent(QKeyEvent* event) {
    if (!current() || hasCommandModifier(*event)) {
        event->ignore();
        return;
    }
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        if (event->modifiers().testFlag(Qt::ShiftModifier)) {
            emit panRequested(event->key() == Qt::Key_Left ? -panPerStep : panPerStep);
            break;
        }
        [[fallthrough]];
    case Qt::Key_Up:
    case Qt::Key_Down:
        moveTo(neighbour(event->key()));
        break;
    case Qt::Key_Space:
        emit activated(*current().box);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const std::optional<FunctionId> function = functionAt(current());
            function && scene().profile->recording().code())
            emit functionOpened(*function, callsTo(current()));
        else
            emit activated(*current().box);
        break;
    case Qt::Key_Escape:
        emit zoomOutRequested();
        break;
    case Qt::Key_Plus:
    case Qt::Key_Minus:
        emit magnifyRequested(event->key() == Qt::Key_Plus ? zoomPerStep : 1 / zoomPerStep,
                              rectOf(current()).center().x() / viewport()->width());
        break;
    default:
        FlameCanvas::keyPressEvent(event);
    }
}

// The arrows follow the screen, so Up leads away from the root of a flame and towards that of an icicle.
FlameSpot FlameWidget::neighbour(int key) const {
    const FlameLayout& layout = scene().layout;
    const auto [row, box] = current();
    if (key == Qt::Key_Left)
        return {row, box == &layout.rows[row].front() ? nullptr : box - 1};
    if (key == Qt::Key_Right)
        return {row, box == &layout.rows[row].back() ? nullptr : box + 1};
    if ((key == Qt::Key_Up) == (shape() == FlameShape::Flame))
        return {row + 1, layout.widestChild(row, *box)};
    return row == 0 ? FlameSpot() : FlameSpot{row - 1, layout.boxAt(row - 1, box->left)};
}

void FlameWidget::moveTo(FlameSpot spot) {
    if (!spot)
        return;
    setCurrent(spot);
    const QString tooltip = tooltipOf(scene(), *spot.box);
    setAccessibleDescription(QTextDocumentFragment::fromHtml(tooltip).toPlainText());
    if (const std::optional<FunctionId> function = functionAt(spot))
        emit functionPicked(*function);
}

void FlameWidget::contextMenuEvent(QContextMenuEvent* event) {
    hover({});
    if (event->reason() == QContextMenuEvent::Keyboard && current())
        emit menuRequested(current().box, viewport()->mapToGlobal(rectOf(current()).center().toPoint()));
    else
        emit menuRequested(spotAt(event->pos()).box, event->globalPos());
}

bool FlameWidget::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        hover({});
    return FlameCanvas::viewportEvent(event);
}

}  // namespace ember
