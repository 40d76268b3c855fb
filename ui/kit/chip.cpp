#include "ui/kit/chip.h"

#include "ui/kit/icons.h"
#include "ui/kit/tooltips.h"

#include <QKeyEvent>
#include <QPainter>

namespace ember {
namespace {

constexpr int chipPadding = 10;
constexpr int crossSize = 12;
constexpr int crossRoom = crossSize + 12;
constexpr int widestText = 280;

}  // namespace

Chip::Chip(const QString& label) : m_label(label) {
    setAccessibleName(tr("Remove “%1”").arg(label));
    setToolTip(plainTooltip(accessibleName()));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

QSize Chip::sizeHint() const {
    return {chipPadding + std::min(fontMetrics().horizontalAdvance(m_label) + 1, widestText) + crossRoom,
            fontMetrics().height() + 7};
}

void Chip::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() || underMouse() ? theme().accent : theme().selection);
    painter.setBrush(theme().selection);
    const QRectF pill = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);

    const QRect text = rect().adjusted(chipPadding, 0, -crossRoom, 0);
    painter.setPen(theme().text);
    painter.drawText(text, Qt::AlignVCenter, fontMetrics().elidedText(m_label, Qt::ElideMiddle, text.width()));
    themedIcon("close", &Theme::muted)
        .paint(&painter, text.right() + 6, (height() - crossSize) / 2, crossSize, crossSize);
}

void Chip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

}  // namespace ember
