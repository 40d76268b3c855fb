#pragma once

#include "core/features/counters/breakdown.h"

#include <QWidget>

namespace ember {

// The slots as one stacked bar, with level 2 below level 1 where it is known.
class ShareBar : public QWidget {
    Q_OBJECT
public:
    struct Box {
        const TopDownNode* node;
        QRectF rect;
    };

    ShareBar();

    void setBreakdown(const Breakdown& breakdown);
    void setSelected(const TopDownNode* node);
    std::vector<Box> boxes() const;

signals:
    void nodeClicked(const ember::TopDownNode* node);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int rowHeight() const { return 2 * fontMetrics().height(); }
    const TopDownNode* nodeAt(QPointF point) const;

    Breakdown m_breakdown;
    const TopDownNode* m_selected = nullptr;
};

}  // namespace ember
