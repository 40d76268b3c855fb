#pragma once

#include "ui/kit/table/cost_view.h"

namespace ember {

class OutlineModel;

// Shows an OutlineModel as a tree, with a tree's mouse and keys. Opening and closing are for its owner to do.
class OutlineView final : public CostView {
    Q_OBJECT

public:
    explicit OutlineView(OutlineModel* model);

signals:
    void toggleRequested(int row);
    void hottestPathRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    bool isOnArrow(QPoint position) const;

    OutlineModel* m_model;
};

}  // namespace ember
