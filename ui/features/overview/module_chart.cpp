#include "ui/features/overview/module_chart.h"

#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/kit/table/cell_delegate.h"
#include "ui/kit/theme.h"

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QHorizontalBarSeries>
#include <QValueAxis>

namespace ember {
namespace {

constexpr std::size_t rowCount = 7;
constexpr double labelShare = 0.37;  // of the width; Qt Charts truncates an axis at 0.4

}  // namespace

void ModuleChart::setContent(const Profile& profile) {
    m_all = profile.costs().all();
    m_bars.clear();
    for (const CostRow<ModuleId>& row : profile.modules()) {
        if (row.self == 0)
            break;
        if (m_bars.size() < rowCount)
            m_bars.push_back({moduleLabel(profile.recording().modules()[row.id]), row.self});
        else
            m_bars.back() = {tr("all others"), m_bars.back().weight + row.self};
    }
    redraw();
}

void ModuleChart::draw() {
    if (m_bars.empty())
        return;
    auto* shares = new QBarSet({});
    auto* names = new QBarCategoryAxis;
    // From the bottom up. Empty rows keep the bars thin when there are few.
    for (std::size_t row = rowCount; row-- > 0;) {
        QString label;
        if (row < m_bars.size()) {
            const QString share = " · " + formatPercent(m_bars[row].weight, m_all);
            const int room = int(labelShare * width()) - fontMetrics().horizontalAdvance(share);
            label = fontMetrics().elidedText(m_bars[row].label, Qt::ElideRight, room) + share;
        }
        shares->append(row < m_bars.size() ? shareOf(m_bars[row].weight, m_all) : 0);
        names->append(label.toHtmlEscaped() + QString("<!--%1-->").arg(row));  // labels are markup, and must be unique
    }
    shares->setPen(Qt::NoPen);
    shares->setBrush(costFill());
    auto* series = new QHorizontalBarSeries;
    series->append(shares);
    series->setBarWidth(0.62);

    auto* values = new QValueAxis;
    plot(series, values, names);
    values->setRange(0, 1);
    values->hide();
    names->setGridLineVisible(false);
    names->setLabelsColor(theme().text);
}

}  // namespace ember
