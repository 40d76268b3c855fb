#include "ui/features/flame/flame_legend.h"

#include "core/features/compare/change_text.h"
#include "core/features/ratios/ratio_text.h"
#include "ui/features/flame/flame_painter.h"
#include "ui/kit/legend.h"
#include "ui/kit/tooltips.h"

#include <QEvent>
#include <QPainter>

namespace ember {
namespace {

bool hasInlinedFrames(const FrameChains& chains) {
    return std::ranges::any_of(chains.ids(), [&](LocationId location) { return chains[location].size() > 1; });
}

}  // namespace

FlameLegend::FlameLegend() {
    setAccessibleName(tr("Legend"));
}

void FlameLegend::setContent(std::shared_ptr<const Profile> profile, ColorBy colorBy, std::string_view ratio,
                             bool showsChanges) {
    m_showsChanges = showsChanges;
    m_profile = std::move(profile);
    m_colorBy = colorBy;
    m_ratio = m_profile ? ratioWithKey(ratiosOf(*m_profile), ratio) : nullptr;
    setToolTip(m_ratio ? proseTooltip(describeRatio(m_profile->recording(), *m_ratio)) : QString());
    makeEntries();
}

void FlameLegend::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange)
        makeEntries();
}

void FlameLegend::makeEntries() {
    m_entries.clear();
    if (m_profile) {
        m_entries = m_ratio ? RatioScale(*m_ratio, theme().appearance).legend()
                            : legendBy(m_colorBy, m_profile->recording(), m_profile->filter().event,
                                       m_profile->modules(), theme().appearance);
        if (m_showsChanges)
            m_entries = legendOfChanges(theme().appearance);
        m_endsWithInlinedMark = hasInlinedFrames(m_profile->recording().chains());
        if (m_endsWithInlinedMark)
            m_entries.push_back({tr("Inlined"), neutralFill(theme().appearance)});
    }
    updateGeometry();
    update();
}

QSize FlameLegend::sizeHint() const {
    return {legendWidth(m_entries, fontMetrics()), fontMetrics().height()};
}

void FlameLegend::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const int left = std::max(0, width() - sizeHint().width());
    const QList<QRect> swatches = paintLegend(painter, rect().adjusted(left, 0, 0, 0), m_entries);
    if (m_endsWithInlinedMark && !swatches.isEmpty() && swatches.size() == std::ssize(m_entries)) {
        painter.setRenderHint(QPainter::Antialiasing);
        FlamePainter::paintInlinedMark(painter, swatches.back(), theme().text);
    }
}

}  // namespace ember
