#include "ui/kit/labels.h"

#include <QPainter>

namespace ember {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* paragraph(const QString& text, const char* role) {
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

ElidedLabel::ElidedLabel(QColor Theme::* color) : m_color(color) {
    setTextFormat(Qt::PlainText);
}

void ElidedLabel::setColor(QColor Theme::* color) {
    m_color = color;
    update();
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(theme().*m_color);
    const QRect area = contentsRect();
    painter.drawText(area, int(alignment()), fontMetrics().elidedText(text(), Qt::ElideRight, area.width() + 1));
}

ElidedLabel* nameLabel() {
    auto* label = new ElidedLabel(&Theme::text);
    label->setProperty("role", "name");
    return label;
}

}  // namespace ember
