#include "ui/features/flame/flame_painter.h"

#include "core/features/compare/change_text.h"
#include "core/features/compare/compared_profile.h"
#include "core/features/flame/colors.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

#include <QPainter>

namespace ember {
namespace {

constexpr double labelPadding = 5;
constexpr double markSize = 5;
constexpr int minLetters = 5;  // a shorter fragment of a name is only noise

QRectF labelArea(const QRectF& box) {
    return box.adjusted(labelPadding, 0, 2 - labelPadding, 0);
}

QString rootLabelOf(const FlameScene& scene) {
    const Profile& profile = *scene.profile;
    if (scene.chart)
        return chartTitle(profile.recording(), *scene.chart);
    if (!scene.changes.empty())
        return Tr::tr("All samples · %1")
            .arg(describeChange(comparisonOf(profile)->comparison(), scene.changes.front().total));
    return Tr::tr("All samples · %1").arg(formatWeight(profile.event(), profile.costs().all()));
}

}  // namespace

FlamePainter::FlamePainter(const FlameScene& scene, ColorBy colorBy, const QFont& font)
    : m_profile(scene.profile.get()), m_rootLabel(rootLabelOf(scene)), m_colorBy(colorBy), m_metrics(font) {
    if (scene.ratio)
        m_scale.emplace(*scene.ratio, m_appearance);
}

void FlamePainter::paintBox(QPainter& painter, const QRectF& rect, const FlameScene& scene, const FlameBox& box,
                            Emphasis emphasis) {
    const FlameNode& node = scene.layout.nodeOf(box);
    if (box.isRoot()) {
        Colors colors = colorsOf(neutralFill(m_appearance));
        if (m_scale || !scene.changes.empty())
            colors = emphasis.search || emphasis.isCaller ? fillsOf(scene, box.frame).dimmed
                                                          : fillsOf(scene, box.frame).normal;
        painter.fillRect(rect, colors.fill);
        painter.setPen(colors.ink);
        paintElided(painter, labelArea(rect), m_rootLabel);
        return;
    }
    if (box.isFolded()) {
        paintFold(painter, rect, scene, box, emphasis);
        return;
    }

    const bool isDimmed = emphasis.search ? !emphasis.search->isMatch[node.function] : emphasis.isCaller;
    const Look& look = fillsOf(scene, box.frame);
    const Colors colors = isDimmed ? look.dimmed : look.normal;
    painter.fillRect(rect, colors.fill);
    if (node.isInlined && rect.width() >= 2 * markSize)
        paintInlinedMark(painter, rect, colors.ink);
    if (rect.width() >= 2 * labelPadding + m_metrics.horizontalAdvance('x')) {
        painter.setPen(colors.ink);
        paintName(painter, labelArea(rect), node.function);
    }
}

// A folded box that hides a search match gets the match's colour.
void FlamePainter::paintFold(QPainter& painter, const QRectF& rect, const FlameScene& scene, const FlameBox& box,
                             Emphasis emphasis) {
    const std::span<const FlameFrame> frames = scene.layout.framesOf(box);
    Colors colors = colorsOf(dimmed(neutralFill(m_appearance), m_appearance));
    if (emphasis.search) {
        const auto match = std::ranges::find_if(
            frames, [&](const FlameFrame& frame) { return emphasis.search->isMatch[frame.node.function]; });
        if (match != frames.end())
            colors = fillsOf(scene, box.frame + std::uint32_t(match - frames.begin())).normal;
    }
    painter.fillRect(rect, colors.fill);
    painter.setPen(colors.ink);
    const QRectF area = labelArea(rect);
    const int count = int(frames.size());
    for (const QString& text : {Tr::tr("⋯ %n frame(s)", nullptr, count), QString("⋯ %1").arg(count), QString("⋯")}) {
        if (area.width() > 0 && m_metrics.horizontalAdvance(text) <= area.width()) {
            painter.drawText(area, Qt::AlignVCenter, text);
            return;
        }
    }
}

void FlamePainter::paintInlinedMark(QPainter& painter, const QRectF& rect, QColor ink) {
    const QPointF corner = rect.topRight();
    const std::array points{corner, corner - QPointF(markSize, 0), corner + QPointF(0, markSize)};
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(ink, 0.35F));
    painter.drawConvexPolygon(points.data(), points.size());
}

void FlamePainter::paintName(QPainter& painter, const QRectF& area, FunctionId function) {
    std::vector<Label>& labels = lookOf(function).labels;
    if (labels.empty()) {
        const Function& named = m_profile->recording().functions()[function];
        QStringList names = shortNames(named);
        if (!named.qualifier.empty() || !named.aliases.empty())
            names << shortNames(named.name).back();
        for (const QString& name : std::as_const(names)) {
            labels.push_back({QStaticText(name), m_metrics.horizontalAdvance(name)});
            labels.back().text.setTextFormat(Qt::PlainText);
        }
    }
    const auto fitting = std::ranges::find_if(labels, [&](const Label& label) { return label.width <= area.width(); });
    if (fitting != labels.end())
        painter.drawStaticText(QPointF(area.left(), area.center().y() - m_metrics.height() / 2), fitting->text);
    else
        paintElided(painter, area, labels.back().text.text());
}

void FlamePainter::paintElided(QPainter& painter, const QRectF& area, const QString& text) const {
    if (area.width() >= minLetters * m_metrics.horizontalAdvance('x'))
        painter.drawText(QPointF(area.left(), area.center().y() - m_metrics.height() / 2 + m_metrics.ascent()),
                         m_metrics.elidedText(text, Qt::ElideRight, area.width()));
}

FlamePainter::Colors FlamePainter::colorsOf(Rgb fill) {
    return {toColor(fill), toColor(textOn(fill))};
}

FlamePainter::Look FlamePainter::lookWith(Rgb fill) const {
    return {colorsOf(fill), colorsOf(dimmed(fill, m_appearance)), {}};
}

Rgb FlamePainter::fillOf(FunctionId function) const {
    const auto& hottest = m_profile->functions();
    const double heat = hottest.empty() ? 0 : shareOf(m_profile->costOf(function).self, hottest.front().self);
    return fillBy(m_colorBy, m_profile->recording(), function, heat, m_appearance);
}

FlamePainter::Look& FlamePainter::lookOf(FunctionId function) {
    const auto [entry, isNew] = m_looks.try_emplace(function);
    if (isNew)
        entry->second = lookWith(fillOf(function));
    return entry->second;
}

const FlamePainter::Look& FlamePainter::fillsOf(const FlameScene& scene, std::uint32_t frame) {
    if (!m_scale && scene.changes.empty())
        return lookOf(scene.layout.frames[frame].node.function);
    const auto [entry, isNew] = m_frameLooks.try_emplace(
        m_scale ? m_scale->fillOf(scene.ratios[frame])
                : fillOfChange(comparisonOf(*m_profile)->comparison(), scene.changes[frame].total, m_appearance));
    if (isNew)
        entry->second = lookWith(entry->first);
    return entry->second;
}

}  // namespace ember
