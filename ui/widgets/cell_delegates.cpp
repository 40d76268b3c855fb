#include "ui/widgets/cell_delegates.h"

#include "ui/models/cell_roles.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace ember {
namespace {

constexpr int padding = 12;
constexpr int dotSize = 8;

void paintBackground(QPainter* painter, const QStyleOptionViewItem& option) {
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
}

int barWidth(const QFontMetrics& metrics) {
    return metrics.horizontalAdvance("100.0%") * 2;
}

QColor translucent(QColor color, float opacity) {
    color.setAlphaF(opacity);
    return color;
}

}  // namespace

int CostDelegate::columnWidth(const QFontMetrics& metrics) {
    return metrics.horizontalAdvance("8,888,888") + barWidth(metrics) + 3 * padding;
}

void CostDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    paintBackground(painter, option);
    const Theme& colors = theme();
    const double share = index.data(shareRole).toDouble();
    QRectF track = option.rect.adjusted(0, 4, -padding / 2, -4);
    track.setLeft(track.right() - barWidth(option.fontMetrics));

    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(translucent(colors.text, 0.04F));
    painter->drawRoundedRect(track, 3, 3);
    painter->setBrush(translucent(0xf0a23c, colors.appearance == Appearance::Light ? 0.62F : 0.42F));
    painter->drawRoundedRect(track.adjusted(0, 0, (share - 1) * track.width(), 0), 3, 3);

    const int alignment = Qt::AlignRight | Qt::AlignVCenter;
    painter->setPen(share > 0 ? colors.text : colors.muted);
    painter->drawText(track.adjusted(0, 0, -padding / 2.0, 0), alignment, index.data(percentRole).toString());
    painter->drawText(QRectF(option.rect.topLeft(), QPointF(track.left() - padding, option.rect.bottom() + 1)),
                      alignment, index.data().toString());
    painter->restore();
}

void NameDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    paintBackground(painter, option);
    const QRect area = option.rect.adjusted(padding + 2 * dotSize, 0, -padding, 0);
    const QStringList names = index.data(shortNamesRole).toStringList();
    const auto name = std::find_if(names.begin(), names.end() - 1, [&](const QString& candidate) {
        return option.fontMetrics.horizontalAdvance(candidate) <= area.width();
    });

    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(m_colorOf(index));
    painter->drawEllipse(option.rect.left() + padding, area.top() + (area.height() - dotSize) / 2, dotSize, dotSize);
    painter->setPen(theme().text);
    painter->drawText(area, Qt::AlignVCenter, option.fontMetrics.elidedText(*name, Qt::ElideRight, area.width() + 1));
    painter->restore();
}

}  // namespace ember
