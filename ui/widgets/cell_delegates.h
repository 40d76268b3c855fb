#pragma once

#include <QStyledItemDelegate>

namespace ember {

// A cost in its unit, then its percentage with a bar behind it.
class CostDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static int columnWidth(const QFontMetrics& metrics);
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

// A dot in the function's colour, then the longest form of its name that fits.
class NameDelegate : public QStyledItemDelegate {
public:
    using ColorOf = std::function<QColor(const QModelIndex&)>;

    NameDelegate(ColorOf colorOf, QObject* parent) : QStyledItemDelegate(parent), m_colorOf(std::move(colorOf)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    ColorOf m_colorOf;
};

}  // namespace ember
