#include "ui/features/flame/flame_tooltips.h"

#include "core/features/ratios/ratio_text.h"
#include "core/query/error_text.h"
#include "core/query/filter/time_labels.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/session/function_tooltip.h"

namespace ember {
namespace {

constexpr std::size_t maxFoldedNames = 8;

QString foldedTooltip(const Recording& recording, std::span<const FlameFrame> frames) {
    const QString text =
        tooltip::heading(Tr::tr("%n frame(s) of equal width", nullptr, int(frames.size())), Tr::tr("Click to expand"));
    QStringList names;
    for (const FlameFrame& frame : frames.first(std::min(frames.size(), maxFoldedNames)))
        names << shortNames(recording.functions()[frame.node.function].name).back().toHtmlEscaped();
    if (frames.size() > maxFoldedNames)
        names << "…";
    return text + tooltip::lines(names);
}

// A node without weight if the costs are exact.
FlameNode varianceOfBox(const FlameScene& scene, const FlameBox& box) {
    const Variances* variances = variancesOf(*scene.profile);
    if (!variances)
        return {};
    std::vector<FunctionId> path;
    for (std::uint32_t frame = box.frame; frame != 0; frame = scene.layout.frames[frame].parent)
        path.push_back(scene.layout.frames[frame].node.function);
    FlameNode node = variances->root();
    for (const FunctionId function : std::views::reverse(path))
        node = variances->childOf(node, function, scene.direction);
    return node;
}

QString flameTooltip(const Profile& profile, const FlameLayout& layout, Direction direction, const FlameBox& box,
                     const FlameNode& variance) {
    const FlameNode& node = layout.nodeOf(box);
    if (box.isRoot())
        return tooltip::heading(Tr::tr("All samples"), formatEstimate(profile.event(), {node.total, variance.total}));
    if (box.isFolded())
        return foldedTooltip(profile.recording(), layout.framesOf(box));

    const bool isTopDown = direction == Direction::TopDown;
    const std::uint32_t parent = layout.frames[box.frame].parent;
    QString rows;
    if (isTopDown)
        rows = tooltip::costRow(Tr::tr("Self"), profile, {node.self, variance.self}) +
               tooltip::costRow(Tr::tr("Total"), profile, {node.total, variance.total});
    else if (parent == 0)
        rows = tooltip::costRow(Tr::tr("Self"), profile, {node.self, variance.self}) +
               tooltip::costRow(Tr::tr("Total"), profile,
                                {profile.costOf(node.function).total, varianceOf(profile, node.function).total});
    else
        rows = tooltip::costRow(Tr::tr("Via this caller"), profile, {node.total, variance.total});
    if (parent != 0)
        rows += tooltip::row(isTopDown ? Tr::tr("Share of caller") : Tr::tr("Share of callee"), {},
                             formatPercent(node.total, layout.frames[parent].node.total));
    return tooltip::functionHeading(profile.recording(), node.function, node.isInlined) + tooltip::table(rows);
}

QString changeTooltip(const Profile& profile, const FlameLayout& layout, const FlameBox& box,
                      const CostChanges& changes) {
    if (box.isFolded())
        return foldedTooltip(profile.recording(), layout.framesOf(box));
    const FlameNode& node = layout.nodeOf(box);
    return (box.isRoot() ? tooltip::heading(Tr::tr("All samples"), {})
                         : tooltip::functionHeading(profile.recording(), node.function, node.isInlined)) +
           tooltip::changeTable(profile, changes);
}

QString chartTooltip(const Profile& profile, const FlameLayout& layout, const ChartTimes& chart, const FlameBox& box) {
    if (box.isRoot())
        return tooltip::heading(chartTitle(profile.recording(), chart),
                                formatWeight(profile.event(), layout.nodeOf(box).total));
    return flameTooltip(profile, layout, Direction::TopDown, box, {}) +
           tooltip::lines({tooltip::muted(formatMoments(chart.frames[box.frame]))});
}

QString ratioNote(const Ratio& ratio, const RatioValue& value) {
    const QString summary = summarizeRatio(ratio, value).toHtmlEscaped();
    return value.value ? tooltip::lines({summary, tooltip::muted(basisOf(value))}) : tooltip::lines({summary});
}

}  // namespace

QString tooltipOf(const FlameScene& scene, const FlameBox& box) {
    if (!scene.changes.empty())
        return changeTooltip(*scene.profile, scene.layout, box, scene.changes[box.frame]);
    const QString costs =
        scene.chart ? chartTooltip(*scene.profile, scene.layout, *scene.chart, box)
                    : flameTooltip(*scene.profile, scene.layout, scene.direction, box, varianceOfBox(scene, box));
    return scene.ratio && !box.isFolded() ? costs + ratioNote(*scene.ratio, scene.ratios[box.frame]) : costs;
}

}  // namespace ember
