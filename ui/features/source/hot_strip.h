#pragma once

#include "ui/features/source/listing_model.h"

#include <QWidget>

namespace ember {

// Stands beside a listing's scroll bar, with a mark for each row that has a cost. A click picks the hottest nearby.
class HotStrip : public QWidget {
    Q_OBJECT

public:
    static constexpr int breadth = 10;

    HotStrip(const ListingModel& model, int rowHeight, QWidget* parent);

signals:
    void rowPicked(int row);

protected:
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    double pixelsPerRow() const;
    int positionOf(int row) const;

    const ListingModel* m_model;
    int m_rowHeight;
};

}  // namespace ember
