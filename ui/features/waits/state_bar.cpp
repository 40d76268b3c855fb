#include "ui/features/waits/state_bar.h"

#include "core/table/units.h"
#include "ui/kit/legend.h"
#include "ui/kit/theme.h"

#include "core/features/flame/colors.h"
#include "core/features/waits/thread_waits.h"
#include "ui/kit/table/table_model.h"
#include <QPainter>
#include <QPainterPath>

namespace ember {

void StateBarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    CellDelegate::paint(painter, option, index);
    const auto& waits = qobject_cast<const TableModel*>(index.model())->table().rowAt<ThreadWaits>(index.row());
    const QRectF track = option.rect.adjusted(0, 7, -6, -7);
    QPainterPath outline;
    outline.addRoundedRect(track, 3, 3);
    painter->save();
    painter->setClipPath(outline, Qt::IntersectClip);
    double left = track.left();
    for (std::size_t state = 0; state < threadStateCount; ++state) {
        const double width = track.width() * shareOf(waits.inState.at(state), waits.lifetime());
        painter->fillRect(QRectF(left, track.top(), width, track.height()),
                          toColor(fillOfState(ThreadState(state), theme().appearance)));
        left += width;
    }
    painter->restore();
}

StateBarLegend::StateBarLegend() {
    setAccessibleName(Tr::tr("Legend"));
}

QSize StateBarLegend::sizeHint() const {
    return {legendWidth(legendOfStates(theme().appearance), fontMetrics()), fontMetrics().height()};
}

void StateBarLegend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintLegend(painter, rect(), legendOfStates(theme().appearance));
}

}  // namespace ember
