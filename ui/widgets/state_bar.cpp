#include "ui/widgets/state_bar.h"

#include "core/present/units.h"
#include "ui/models/thread_wait_model.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace ember {
namespace {

constexpr int swatchSize = 10;
constexpr int swatchGap = 6;
constexpr int entryGap = 16;

}  // namespace

void StateBarDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    CellDelegate::paint(painter, option, index);
    const ThreadWaits& waits = qobject_cast<const ThreadWaitModel*>(index.model())->threads()[index.row()];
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
    int total = 0;
    for (const auto& [label, fill] : legendOfStates(theme().appearance))
        total += entryGap + swatchSize + swatchGap + fontMetrics().horizontalAdvance(label);
    return {total, fontMetrics().height()};
}

void StateBarLegend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int left = 0;
    for (const auto& [label, fill] : legendOfStates(theme().appearance)) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(toColor(fill));
        painter.drawRoundedRect(left, (height() - swatchSize) / 2, swatchSize, swatchSize, 2, 2);
        left += swatchSize + swatchGap;
        painter.setPen(theme().muted);
        painter.drawText(QRect(left, 0, width(), height()), Qt::AlignVCenter, label);
        left += fontMetrics().horizontalAdvance(label) + entryGap;
    }
}

}  // namespace ember
