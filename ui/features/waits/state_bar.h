#pragma once

#include "ui/kit/table/cell_delegate.h"

#include <QWidget>

namespace ember {

// Paints a thread's time in each state as one stacked bar.
class StateBarDelegate final : public CellDelegate {
public:
    using CellDelegate::CellDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

// Says what the colours of those bars mean.
class StateBarLegend final : public QWidget {
public:
    StateBarLegend();

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent*) override;
};

}  // namespace ember
