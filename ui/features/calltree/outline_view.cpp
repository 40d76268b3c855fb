#include "ui/features/calltree/outline_view.h"

#include "ui/features/calltree/outline_model.h"
#include "ui/kit/table/cell_delegate.h"
#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace ember {
namespace {

constexpr int arrowWidth = 22;

// The steps shrink until the deepest row has room for a name, so nothing ever scrolls sideways.
QRect arrowRect(const OutlineModel& model, const QRect& cell, int row) {
    constexpr double widestStep = 16;
    constexpr int roomForName = 240;
    const double room = std::max(cell.width() - roomForName, cell.width() / 4);
    const double step = std::min(widestStep, room / std::max(model.greatestDepth(), 1U));
    return {cell.left() + 4 + int(step * model.outline().rows[row].depth), cell.top(), arrowWidth, cell.height()};
}

class BranchDelegate final : public CellDelegate {
public:
    BranchDelegate(const OutlineModel& model, QObject* parent) : CellDelegate(parent), m_model(&model) {}

protected:
    int paintLead(QPainter& painter, const QRect& cell, int row) const override {
        const QRect arrow = arrowRect(*m_model, cell, row);
        if (const Branch branch = m_model->outline().rows[row].branch; branch != Branch::Leaf) {
            const QPolygonF chevron = branch == Branch::Open ? QPolygonF({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}})
                                                             : QPolygonF({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}});
            painter.setPen(QPen(theme().muted, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(chevron.translated(QRectF(arrow).center()));
        }
        return arrow.center().x() - cell.left();
    }

private:
    const OutlineModel* m_model;
};

}  // namespace

OutlineView::OutlineView(OutlineModel* model) : CostView(model, OutlineModel::NameColumn), m_model(model) {
    setItemDelegate(new BranchDelegate(*model, this));
}

void OutlineView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Asterisk) {
        emit hottestPathRequested();
        return;
    }
    const std::optional<int> row = onlySelectedRow();
    if (row && key == Qt::Key_Space) {
        emit toggleRequested(*row);
        return;
    }
    if (!row || (key != Qt::Key_Left && key != Qt::Key_Right)) {
        CostView::keyPressEvent(event);
        return;
    }
    const OutlineRow& entry = m_model->outline().rows[*row];
    if (entry.branch == (key == Qt::Key_Left ? Branch::Open : Branch::Closed))
        emit toggleRequested(*row);
    else if (key == Qt::Key_Left && entry.parent)
        selectRow(int(*entry.parent));
    else if (key == Qt::Key_Right && entry.branch == Branch::Open)
        selectRow(*row + 1);
}

void OutlineView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    CostView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && isOnArrow(event->pos()))
        emit toggleRequested(index.row());
}

void OutlineView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton)
        return;
    if (isOnArrow(event->pos()) || !m_model->profile()->recording().code())
        emit toggleRequested(index.row());
    else
        emit rowOpened(index.row());
}

bool OutlineView::isOnArrow(QPoint position) const {
    const QModelIndex index = indexAt(position);
    return index.column() == OutlineModel::NameColumn &&
           arrowRect(*m_model, visualRect(index), index.row()).contains(position);
}

}  // namespace ember
