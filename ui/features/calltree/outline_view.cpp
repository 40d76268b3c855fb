#include "ui/features/calltree/outline_view.h"

#include "ui/kit/table/cell_delegate.h"
#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace ember {
namespace {

class BranchDelegate final : public CellDelegate {
public:
    explicit BranchDelegate(OutlineView* view) : CellDelegate(view), m_view(view) {}

protected:
    int paintLead(QPainter& painter, const QRect& cell, int row) const override {
        const QRect arrow = m_view->arrowRect(cell, row);
        if (const Branch branch = m_view->outline().rows[row].branch; branch != Branch::Leaf) {
            const QPolygonF chevron = branch == Branch::Open ? QPolygonF({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}})
                                                             : QPolygonF({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}});
            painter.setPen(QPen(theme().muted, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(chevron.translated(QRectF(arrow).center()));
        }
        return arrow.center().x() - cell.left();
    }

private:
    const OutlineView* m_view;
};

}  // namespace

OutlineView::OutlineView(const QString& accessibleName) : ProfileTable("", accessibleName) {
    setItemDelegate(new BranchDelegate(this));
    setShareOfName(0.48);  // the indentation takes part of it
}

void OutlineView::setOutline(std::shared_ptr<const Profile> profile, Outline outline, ColumnTable table) {
    m_outline = std::move(outline);
    m_greatestDepth = m_outline.rows.empty() ? 0 : std::ranges::max(m_outline.rows, {}, &OutlineRow::depth).depth;
    setContent(std::move(profile), std::move(table));
}

void OutlineView::clearOutline() {
    clear();
    m_outline = {};
}

// The indentation shrinks until the deepest row has room for a name, so the view never scrolls sideways.
QRect OutlineView::arrowRect(const QRect& cell, int row) const {
    constexpr int arrowWidth = 22;
    constexpr double widestStep = 16;
    constexpr int roomForName = 240;
    const double room = std::max(cell.width() - roomForName, cell.width() / 4);
    const double step = std::min(widestStep, room / std::max(m_greatestDepth, 1U));
    return {cell.left() + 4 + int(step * m_outline.rows[row].depth), cell.top(), arrowWidth, cell.height()};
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
        ProfileTable::keyPressEvent(event);
        return;
    }
    const OutlineRow& entry = m_outline.rows[*row];
    if (entry.branch == (key == Qt::Key_Left ? Branch::Open : Branch::Closed))
        emit toggleRequested(*row);
    else if (key == Qt::Key_Left && entry.parent)
        selectRow(int(*entry.parent));
    else if (key == Qt::Key_Right && entry.branch == Branch::Open)
        selectRow(*row + 1);
}

void OutlineView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    ProfileTable::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && isOnArrow(event->pos()))
        emit toggleRequested(index.row());
}

void OutlineView::mouseDoubleClickEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || event->button() != Qt::LeftButton)
        return;
    if (isOnArrow(event->pos()) || !profile()->recording().code())
        emit toggleRequested(index.row());
    else
        emit rowOpened(index.row());
}

bool OutlineView::isOnArrow(QPoint position) const {
    const QModelIndex index = indexAt(position);
    return index.column() == nameColumn() && arrowRect(visualRect(index), index.row()).contains(position);
}

}  // namespace ember
