#include "ui/models/tooltips.h"

#include "core/present/plain_text.h"
#include "core/present/short_names.h"
#include "core/present/units.h"

#include <QGuiApplication>
#include <QPalette>

namespace ember {
namespace {

constexpr qsizetype longestUnwrappedLine = 70;
constexpr std::size_t mostFoldedNames = 8;

QString muted(const QString& text) {
    return QString("<span style='color:%1'>%2</span>")
        .arg(QGuiApplication::palette().placeholderText().color().name(), text.toHtmlEscaped());
}

QString heading(const QString& title, const QString& detail) {
    return QString("<div style='white-space:%1'><b>%2</b></div><div style='white-space:pre'>%3</div>")
        .arg(title.size() > longestUnwrappedLine ? "pre-wrap" : "pre", title.toHtmlEscaped(), muted(detail));
}

QString functionHeading(const Recording& recording, FunctionId function, bool isInlined) {
    QStringList details{moduleLabel(recording.moduleOf(function)), isInlined ? Tr::tr("inlined") : QString()};
    details.removeAll(QString());
    return heading(printable(recording.functions()[function].fullName()), details.join(" · "));
}

QString row(const QString& label, const QString& amount, const QString& share) {
    const QString cell = "<td align=right style='white-space:pre; padding-left:14px'>";
    return "<tr><td style='white-space:pre'>" + muted(label) + cell + amount + cell + share;
}

QString costRow(const QString& label, const Profile& profile, Weight weight) {
    return row(label, formatWeight(profile.event(), weight).toHtmlEscaped(),
               formatPercent(weight, profile.costs().all()));
}

QString table(const QString& rows) {
    return "<table cellspacing=0 cellpadding=1 style='margin-top:6px'>" + rows + "</table>";
}

QString foldedTooltip(const Recording& recording, std::span<const FlameFrame> frames) {
    const QString text =
        heading(Tr::tr("%n frame(s) of equal width", nullptr, int(frames.size())), Tr::tr("Click to unfold"));
    QStringList names;
    for (const FlameFrame& frame : frames.first(std::min(frames.size(), mostFoldedNames)))
        names << shortNames(recording.functions()[frame.node.function].name).back().toHtmlEscaped();
    if (frames.size() > mostFoldedNames)
        names << "…";
    return text + "<div style='white-space:pre; margin-top:6px'>" + names.join("<br>") + "</div>";
}

}  // namespace

QString plainTooltip(const QString& text) {
    return "<div style='white-space:pre'>" + text.toHtmlEscaped() + "</div>";
}

QString functionTooltip(const Profile& profile, FunctionId function) {
    const CostRow<FunctionId>& cost = profile.costOf(function);
    return functionHeading(profile.recording(), function, false) +
           table(costRow(Tr::tr("Self"), profile, cost.self) + costRow(Tr::tr("Total"), profile, cost.total));
}

QString flameTooltip(const Profile& profile, const FlameLayout& layout, Direction direction, const FlameBox& box) {
    const FlameNode& node = layout.nodeOf(box);
    if (box.isRoot())
        return heading(Tr::tr("All samples"), formatWeight(profile.event(), node.total));
    if (box.isFolded())
        return foldedTooltip(profile.recording(), layout.framesOf(box));

    const bool isTopDown = direction == Direction::TopDown;
    const std::uint32_t parent = layout.frames[box.frame].parent;
    QString rows;
    if (isTopDown)
        rows = costRow(Tr::tr("Self"), profile, node.self) + costRow(Tr::tr("Total"), profile, node.total);
    else if (parent == 0)
        rows = costRow(Tr::tr("Self"), profile, node.self) +
               costRow(Tr::tr("Total"), profile, profile.costOf(node.function).total);
    else
        rows = costRow(Tr::tr("Through this caller"), profile, node.total);
    if (parent != 0)
        rows += row(isTopDown ? Tr::tr("Share of its caller") : Tr::tr("Share of its callee"), {},
                    formatPercent(node.total, layout.frames[parent].node.total));
    return functionHeading(profile.recording(), node.function, node.isInlined) + table(rows);
}

}  // namespace ember
