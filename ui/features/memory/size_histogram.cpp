#include "ui/features/memory/size_histogram.h"

#include "core/features/memory/memory_report.h"
#include "core/query/error_text.h"
#include "core/table/units.h"
#include "ui/features/memory/chart_title.h"
#include "ui/kit/charts/time_ruler.h"
#include "ui/kit/theme.h"
#include "ui/kit/tooltips.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <bit>

namespace ember {
namespace {

// Apart from the owners' colours.
Rgb fillOfSeries(HeapMeasure measure) {
    const bool isLight = theme().appearance == Appearance::Light;
    if (measure == HeapMeasure::Allocations)
        return toRgb({isLight ? 0.60 : 0.80, 0.03, 260});
    return toRgb({isLight ? 0.80 : 0.52, 0.03, 260});
}

QString titleOfSeries(HeapMeasure measure) {
    return measure == HeapMeasure::Allocations ? Tr::tr("Allocations") : SizeHistogram::tr("Bytes");
}

}  // namespace

SizeHistogram::SizeHistogram() {
    setAccessibleName(tr("Sizes"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void SizeHistogram::setContent(std::shared_ptr<const Profile> profile, MemoryKind kind,
                               std::span<const SizeClass> classes, std::vector<std::string> chosen) {
    m_profile = std::move(profile);
    m_kind = kind;
    m_classes.assign(classes.begin(), classes.end());
    m_chosen = std::move(chosen);
    m_series = {{HeapMeasure::Allocations, &SizeClass::allocations}, {HeapMeasure::Allocated, &SizeClass::allocated}};
    for (Series& series : m_series) {
        for (const SizeClass& sizeClass : m_classes)
            series.total += (sizeClass.*series.amount).value;
    }
    std::erase_if(m_series, [](const Series& series) { return series.total == 0; });
    setAccessibleDescription(m_profile ? sizeTable(m_profile->recording(), kind, m_classes).text().simplified() : "");
    update();
}

QRect SizeHistogram::plot() const {
    return rect().adjusted(0, chartTitleHeight(*this), 0, -rulerHeight(fontMetrics()));
}

QRect SizeHistogram::slotOf(std::uint64_t size) const {
    const auto indexOf = [&](std::uint64_t each) {
        return int(std::bit_width(each) - std::bit_width(m_classes.front().size));
    };
    const int step = std::min(width() / (indexOf(m_classes.back().size) + 1), 4 * fontMetrics().height());
    return {indexOf(size) * step, plot().top(), step, plot().height()};
}

const SizeClass* SizeHistogram::classAt(QPoint position) const {
    const auto found =
        std::ranges::find_if(m_classes, [&](const SizeClass& each) { return slotOf(each.size).contains(position); });
    return found == m_classes.end() ? nullptr : &*found;
}

void SizeHistogram::pointAt(const SizeClass* sizeClass) {
    m_pointedSize = sizeClass ? sizeClass->size : 0;
    setCursor(sizeClass ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

QString SizeHistogram::tooltipOf(const SizeClass& sizeClass) const {
    QString rows;
    for (const Series& series : m_series) {
        const Event& event = *eventOf(m_profile->recording(), m_kind, series.measure);
        const Estimated amount = sizeClass.*series.amount;
        rows += tooltip::row(titleOfSeries(series.measure), formatEstimate(event, amount).toHtmlEscaped(),
                             formatPercent(amount.value, series.total));
    }
    const QString title =
        tr("Over %1, up to %2").arg(sizeClassLabel(sizeClass.size / 2), sizeClassLabel(sizeClass.size));
    return tooltip::heading(title, tr("Click to filter by this size")) + tooltip::table(rows);
}

bool SizeHistogram::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto& help = dynamic_cast<const QHelpEvent&>(*event);
    const SizeClass* sizeClass = classAt(help.pos());
    QToolTip::showText(help.globalPos(), sizeClass ? tooltipOf(*sizeClass) : QString(), this);
    return true;
}

void SizeHistogram::mouseMoveEvent(QMouseEvent* event) {
    pointAt(classAt(event->pos()));
}

void SizeHistogram::leaveEvent(QEvent*) {
    pointAt(nullptr);
}

void SizeHistogram::mousePressEvent(QMouseEvent* event) {
    if (const SizeClass* sizeClass = classAt(event->pos()); sizeClass && event->button() == Qt::LeftButton)
        emit sizeClicked(sizeClass->size);
    else
        event->ignore();
}

void SizeHistogram::keyPressEvent(QKeyEvent* event) {
    const auto pointed = std::ranges::find(m_classes, m_pointedSize, &SizeClass::size);
    const int key = event->key();
    if ((key == Qt::Key_Left || key == Qt::Key_Right) && !m_classes.empty()) {
        const auto next = pointed == m_classes.end() ? 0 : pointed - m_classes.begin() + (key == Qt::Key_Left ? -1 : 1);
        pointAt(&m_classes[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(m_classes) - 1)]);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Space) && pointed != m_classes.end()) {
        emit sizeClicked(m_pointedSize);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SizeHistogram::paintEvent(QPaintEvent*) {
    if (m_classes.empty())
        return;
    std::vector<LegendEntry> legend;
    legend.reserve(m_series.size());
    for (const Series& series : m_series)
        legend.push_back({titleOfSeries(series.measure), fillOfSeries(series.measure)});
    QPainter painter(this);
    paintChartTitle(painter, *this, legend);
    paintBars(painter);
    paintSizes(painter);
}

void SizeHistogram::paintBars(QPainter& painter) const {
    double highest = 0;
    for (const SizeClass& sizeClass : m_classes) {
        for (const Series& series : m_series)
            highest = std::max(highest, shareOf((sizeClass.*series.amount).value, series.total));
    }
    for (const SizeClass& sizeClass : m_classes) {
        const QRect slot = slotOf(sizeClass.size);
        if (std::ranges::count(m_chosen, std::to_string(sizeClass.size)) > 0)
            painter.fillRect(slot, theme().selection);
        else if (sizeClass.size == m_pointedSize)
            painter.fillRect(slot, theme().hover);
        const int margin = std::max(1, slot.width() / 8);
        const int barWidth = std::max(1, (slot.width() - (2 * margin)) / int(m_series.size()));
        for (int left = slot.left() + margin; const Series& series : m_series) {
            const double share = shareOf((sizeClass.*series.amount).value, series.total);
            const int bar =
                share == 0 ? 0 : std::max(1, qRound(share / highest * slot.height()));  // keeps rare sizes visible
            painter.fillRect(left, slot.bottom() + 1 - bar, barWidth, bar, toColor(fillOfSeries(series.measure)));
            left += barWidth;
        }
    }
}

void SizeHistogram::paintSizes(QPainter& painter) const {
    painter.fillRect(0, plot().bottom() + 1, width(), 1, hasFocus() ? theme().accent : theme().line);
    painter.setPen(theme().muted);
    const int room = fontMetrics().horizontalAdvance("888 KiB") + 8;
    const int every = 1 + (room / (slotOf(m_classes.front().size).width() + 1));
    const auto powerOf = [](const SizeClass& sizeClass) { return int(std::bit_width(sizeClass.size)) - 1; };
    for (int power = powerOf(m_classes.front()); power <= powerOf(m_classes.back()); ++power) {
        const std::uint64_t size = std::uint64_t{1} << unsigned(power);
        const QString text = sizeClassLabel(size);
        QRect label(0, plot().bottom() + 1, fontMetrics().horizontalAdvance(text) + 2, rulerHeight(fontMetrics()));
        label.moveLeft(slotOf(size).center().x() - (label.width() / 2));
        if (power % every == 0 && rect().contains(label))
            painter.drawText(label, Qt::AlignCenter, text);
    }
}

}  // namespace ember
