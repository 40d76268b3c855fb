#include "ui/features/source/assembly_delegate.h"

#include "ui/kit/theme.h"

#include <QTableView>

namespace ember {
namespace {

constexpr double headSize = 3;

}  // namespace

void AssemblyDelegate::paintOther(QPainter& painter, const QRect& cell, const QModelIndex& index) const {
    if (index.column() != m_model->costColumns() + AssemblyModel::ArrowColumn) {
        ListingDelegate::paintOther(painter, cell, index);
        return;
    }
    const JumpLayout& jumps = m_model->code().annotation->jumps;
    const std::uint32_t instruction = m_model->indexAt(index.row());
    painter.fillRect(cell, translucent(theme().accent, 0.07F * float(std::min(jumps.loopDepth(instruction), 4))));

    painter.setRenderHint(QPainter::Antialiasing);
    std::optional<Arrow> current = currentArrow();
    std::size_t currentLane = jumps.laneCount();  // a spare lane, unless the jump has its own
    for (std::size_t lane = jumps.laneCount(); lane-- > 0;) {
        if (const Arrow* own = current ? jumps.arrowAt(lane, current->from) : nullptr;
            own && own->from == current->from)
            currentLane = lane;
        if (const Arrow* arrow = jumps.arrowAt(lane, instruction)) {
            painter.setPen(arrow->isLoop ? QPen(theme().accent, 1.4) : QPen(theme().disabled, 1));
            paintArrow(painter, cell, index.row(), *arrow, lane);
        }
    }
    if (current) {
        painter.setPen(QPen(theme().text, 1.4));
        paintArrow(painter, cell, index.row(), *current, currentLane);
    }
}

// Paints only the segment that passes through this row.
void AssemblyDelegate::paintArrow(QPainter& painter, const QRect& cell, int row, const Arrow& arrow,
                                  std::size_t lane) const {
    const int top = m_model->rowOf(arrow.top());
    const int bottom = m_model->rowOf(arrow.bottom());
    if (row < top || row > bottom)
        return;
    const QRectF area(cell);
    const int step = (cell.width() - (2 * padding)) / int(m_model->code().annotation->jumps.laneCount() + 1);
    const double x = area.right() - padding - 3.5 - (step * double(lane));
    const QPointF tip(area.right() - 1, std::floor(area.center().y()) + 0.5);
    painter.drawLine(QLineF(x, row == top ? tip.y() : area.top(), x, row == bottom ? tip.y() : area.bottom()));
    if (row == top || row == bottom)
        painter.drawLine(QPointF(x, tip.y()), tip);
    if (row == m_model->rowOf(arrow.to))
        painter.drawPolyline(QPolygonF({tip - QPointF(headSize, headSize), tip, tip - QPointF(headSize, -headSize)}));
}

std::optional<Arrow> AssemblyDelegate::currentArrow() const {
    const QModelIndex current = view().currentIndex();
    const AssemblyRow* row = current.isValid() ? m_model->instructionAt(current.row()) : nullptr;
    if (!row || !row->targetRow)
        return std::nullopt;
    return Arrow{m_model->indexAt(current.row()), *row->targetRow};
}

}  // namespace ember
