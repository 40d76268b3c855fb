#include "ui/features/source/listing_delegate.h"

#include "ui/kit/table/cell_delegate.h"
#include "ui/kit/theme.h"

#include <QTableView>
#include <QTextLayout>

#include "ui/kit/table/table_model.h"
#include <cmath>

namespace ember {
namespace {

QColor colorOf(Token token) {
    // In the order of Token.
    static const std::array<QColor, 6> light{0x8a2fa8, 0x1c5fb0, 0x5f6b5c, 0x256e35, 0x0e6b78, 0x7a5500};
    static const std::array<QColor, 6> dark{0xd9a3f0, 0x8fbcf5, 0x9aa596, 0x99d69e, 0x7ad4e0, 0xe0c27a};
    return (theme().appearance == Appearance::Light ? light : dark).at(raw(token));
}

// Faint costs stay visible beside the greatest.
QColor heatFill(double heat) {
    return translucent(costFill(), float(costFill().alphaF() * (heat > 0 ? 0.08 + (0.92 * std::sqrt(heat)) : 0)));
}

QList<QTextLayout::FormatRange> formatsOf(const CodeText& text, const QString& sought) {
    QList<QTextLayout::FormatRange> formats;
    const auto add = [&](qsizetype start, qsizetype length) -> QTextCharFormat& {
        return formats.emplace_back(int(start), int(length)).format;
    };
    for (const auto& [start, length, token] : text.tokens)
        add(start, text.isDimmed ? 0 : length).setForeground(colorOf(token));
    add(text.codeLength, text.text.size() - text.codeLength).setForeground(theme().muted);
    for (const CodeText::Link& link : text.links) {
        QTextCharFormat& format = add(link.start, link.length);
        format.setForeground(theme().accent);
        format.setFontUnderline(true);
    }
    for (qsizetype at = 0; !sought.isEmpty() && (at = text.text.indexOf(sought, at, Qt::CaseInsensitive)) >= 0;
         at += sought.size()) {
        QTextCharFormat& format = add(at, sought.size());
        format.setBackground(theme().accent);
        format.setForeground(theme().onAccent);
    }
    return formats;
}

QTextLine layOut(QTextLayout& layout) {
    QTextOption option(Qt::AlignLeft);
    option.setWrapMode(QTextOption::NoWrap);
    option.setTextDirection(Qt::LeftToRight);
    layout.setTextOption(option);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return line;
}

}  // namespace

ListingDelegate::ListingDelegate(const ListingModel& model, QTableView& view)
    : QStyledItemDelegate(&view), m_model(&model), m_view(&view) {}

int ListingDelegate::costWidth(const QFontMetrics& metrics, const QString& amount) {
    return metrics.horizontalAdvance(amount.isEmpty() ? "100.0%" : amount + "  100.0%") + (2 * padding);
}

std::optional<FunctionId> ListingDelegate::linkAt(int row, int x) const {
    const CodeText text = m_model->textAt(row);
    QTextLayout layout(text.text, codeFont());
    const QTextLine line = layOut(layout);
    for (const auto& [start, length, function] : text.links) {
        if (x - padding >= line.cursorToX(start) && x - padding < line.cursorToX(start + length))
            return function;
    }
    return std::nullopt;
}

void ListingDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    painter->setClipRect(option.rect, Qt::IntersectClip);
    QColor fill = theme().selection;
    if (!(option.state & QStyle::State_Selected))
        fill.setAlphaF(m_model->isLinked(index.row()) ? 0.35F : 0.0F);
    else if (!option.widget->hasFocus())  // only the focused pane takes the keys
        fill.setAlphaF(0.65F);
    painter->fillRect(option.rect, fill);

    if (index.column() < m_model->costColumns())
        paintCost(*painter, option, index);
    else if (index.column() == m_model->textColumn())
        paintCodeText(*painter, option.rect, m_model->textAt(index.row()), m_sought);
    else
        paintOther(*painter, option.rect, index);
    painter->restore();
}

void ListingDelegate::paintOther(QPainter& painter, const QRect& cell, const QModelIndex& index) const {
    const bool isBeforeCode = index.column() < m_model->textColumn();
    painter.setFont(isBeforeCode ? codeFont() : m_view->font());
    painter.setPen(index.data(isDimmedRole).toBool() || !isBeforeCode ? theme().muted : theme().text);
    painter.drawText(cell.adjusted(padding, 0, -padding, 0),
                     int(Qt::AlignVCenter | (isBeforeCode ? Qt::AlignRight : Qt::AlignLeft)), index.data().toString());
}

void ListingDelegate::paintCost(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter.fillRect(option.rect.adjusted(1, 0, 0, 0), heatFill(m_model->heatAt(index.row(), index.column())));
    const QRect area = option.rect.adjusted(0, 0, -padding, 0);
    painter.setPen(theme().text);
    painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter, index.data(percentRole).toString());
    if (option.rect.width() >= costWidth(option.fontMetrics, m_model->widestAmount())) {
        painter.drawText(area.adjusted(0, 0, padding - costWidth(option.fontMetrics, {}), 0),
                         Qt::AlignRight | Qt::AlignVCenter, index.data().toString());
    }
}

void paintCodeText(QPainter& painter, const QRect& cell, const CodeText& text, const QString& sought) {
    QTextLayout layout(text.text, codeFont());
    layout.setFormats(formatsOf(text, sought));
    const QTextLine line = layOut(layout);
    painter.setPen(text.isDimmed ? theme().muted : theme().text);
    layout.draw(&painter,
                QPointF(cell.left() + ListingDelegate::padding, cell.top() + ((cell.height() - line.height()) / 2)));
}

}  // namespace ember
