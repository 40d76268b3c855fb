#include "ui/shell/pages/card_button.h"

#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace ember {
namespace {

constexpr int tilePadding = 18;
constexpr int tileIconSize = 24;
constexpr int rowPadding = 10;
constexpr int rowIconSize = 16;

}  // namespace

CardButton::CardButton(Look look, const QIcon& icon, const QString& title, const QString& detail)
    : m_look(look), m_title(title), m_detail(detail) {
    setIcon(icon);
    setAccessibleName(title);
    setAccessibleDescription(detail);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize CardButton::sizeHint() const {
    const int line = fontMetrics().height();
    return {16 * line, m_look == Look::Tile ? 2 * tilePadding + tileIconSize + 18 + 3 * line : line + 18};
}

void CardButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void CardButton::paintEvent(QPaintEvent*) {
    const Theme& colors = theme();
    const bool isTile = m_look == Look::Tile;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus() || (isTile && underMouse()))
        painter.setPen(colors.accent);
    else
        painter.setPen(isTile ? colors.line : Qt::transparent);
    if (isDown() || (!isTile && underMouse()))
        painter.setBrush(colors.hover);
    else if (isTile)
        painter.setBrush(colors.chrome);
    const double radius = isTile ? 10 : 6;
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    if (isTile)
        paintTile(painter);
    else
        paintRow(painter);
}

void CardButton::paintTile(QPainter& painter) const {
    QRect area = rect().adjusted(tilePadding, tilePadding, -tilePadding, 0);
    icon().paint(&painter, {area.topLeft(), QSize(tileIconSize, tileIconSize)});
    area.setTop(area.top() + tileIconSize + 12);

    QFont titleFont = font();
    titleFont.setWeight(QFont::DemiBold);
    painter.setFont(titleFont);
    painter.setPen(theme().text);
    painter.drawText(area, Qt::TextSingleLine, m_title);

    area.setTop(area.top() + fontMetrics().height() + 6);
    painter.setFont(font());
    painter.setPen(theme().muted);
    painter.drawText(area, Qt::TextWordWrap, m_detail);
}

void CardButton::paintRow(QPainter& painter) const {
    QRect area = rect().adjusted(rowPadding, 0, -rowPadding, 0);
    icon().paint(&painter, {area.left(), (height() - rowIconSize) / 2, rowIconSize, rowIconSize});
    area.setLeft(area.left() + rowIconSize + rowPadding);

    const QString title = fontMetrics().elidedText(m_title, Qt::ElideMiddle, area.width() * 2 / 3);
    painter.setPen(theme().text);
    painter.drawText(area, Qt::AlignVCenter, title);

    area.setLeft(area.left() + fontMetrics().horizontalAdvance(title) + 2 * rowPadding);
    painter.setPen(theme().muted);
    painter.drawText(area, Qt::AlignVCenter | Qt::AlignRight,
                     fontMetrics().elidedText(m_detail, Qt::ElideMiddle, area.width()));
}

}  // namespace ember
