#include "ui/models/tooltips.h"

#include "core/analysis/thread_waits.h"
#include "core/present/catalogue_text.h"
#include "core/present/change_text.h"
#include "core/present/plain_text.h"
#include "core/present/ratio_text.h"
#include "core/present/short_names.h"
#include "core/present/spell_text.h"
#include "core/present/time_labels.h"
#include "core/present/units.h"

#include <QGuiApplication>
#include <QPalette>

#include <ranges>

namespace ember {
namespace {

constexpr qsizetype longestUnwrappedLine = 70;
constexpr std::size_t maxFoldedNames = 8;
constexpr qsizetype maxStackFrames = 12;

QString muted(const QString& text) {
    return QString("<span style='color:%1'>%2</span>")
        .arg(QGuiApplication::palette().placeholderText().color().name(), text.toHtmlEscaped());
}

QString heading(const QString& title, const QString& detail) {
    return QString("<div style='white-space:%1'><b>%2</b></div><div style='white-space:pre'>%3</div>")
        .arg(title.size() > longestUnwrappedLine ? "pre-wrap" : "pre", title.toHtmlEscaped(), muted(detail));
}

// A tooltip with a table would squeeze a sentence into that width.
QString wrapped(const QString& text) {
    return "<table width=340 cellspacing=0><tr><td>" + muted(text) + "</table>";
}

QString functionHeading(const Recording& recording, FunctionId function, bool isInlined) {
    if (const QString meaning = explainStateFrame(recording, function); !meaning.isEmpty())
        return "<b>" + printable(recording.functions()[function].name).toHtmlEscaped() + "</b>" + wrapped(meaning);
    QStringList details{moduleLabelOf(recording, function), isInlined ? Tr::tr("inlined") : QString()};
    details.removeAll(QString());
    QStringList names{printable(recording.functions()[function].uniqueName())};
    for (const std::string& alias : recording.functions()[function].aliases)
        names << nameWithin(alias, longestUnwrappedLine);
    return heading(names.join(" = "), details.join(" · "));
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

QString lines(const QStringList& markup) {
    return "<div style='white-space:pre; margin-top:6px'>" + markup.join("<br>") + "</div>";
}

QString changeTable(const Profile& profile, const CostChanges& changes) {
    const auto changeRow = [&](const QString& label, const CostChange& change) {
        const QString text = describeChange(profile.compared()->comparison(), change).toHtmlEscaped();
        return change.before == 0 && change.after == 0 ? QString() : row(label, text, {});
    };
    return table(changeRow(Tr::tr("Self"), changes.self) + changeRow(Tr::tr("Total"), changes.total));
}

QString briefName(const Function& function) {
    const QStringList names = shortNames(function.name);
    const auto fitting =
        std::ranges::find_if(names, [](const QString& name) { return name.size() <= longestUnwrappedLine; });
    return fitting != names.end() ? *fitting : names.back().left(longestUnwrappedLine) + u'…';
}

QString foldedTooltip(const Recording& recording, std::span<const FlameFrame> frames) {
    const QString text =
        heading(Tr::tr("%n frame(s) of equal width", nullptr, int(frames.size())), Tr::tr("Click to unfold"));
    QStringList names;
    for (const FlameFrame& frame : frames.first(std::min(frames.size(), maxFoldedNames)))
        names << shortNames(recording.functions()[frame.node.function].name).back().toHtmlEscaped();
    if (frames.size() > maxFoldedNames)
        names << "…";
    return text + lines(names);
}

}  // namespace

QString plainTooltip(const QString& text) {
    return "<div style='white-space:pre'>" + text.toHtmlEscaped() + "</div>";
}

QString proseTooltip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.trimmed().toHtmlEscaped() + "</p>";
}

QString eventTooltip(const std::string& name) {
    return "<b>" + printable(name).toHtmlEscaped() + "</b>" + proseTooltip(describeRecordedEvent(name));
}

QString functionTooltip(const Profile& profile, FunctionId function) {
    if (const ComparedProfile* compared = profile.compared())
        return functionHeading(profile.recording(), function, false) +
               changeTable(profile, compared->changesOf(function));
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

QString changeTooltip(const Profile& profile, const FlameLayout& layout, const FlameBox& box,
                      const CostChanges& changes) {
    if (box.isFolded())
        return foldedTooltip(profile.recording(), layout.framesOf(box));
    const FlameNode& node = layout.nodeOf(box);
    return (box.isRoot() ? heading(Tr::tr("All samples"), {})
                         : functionHeading(profile.recording(), node.function, node.isInlined)) +
           changeTable(profile, changes);
}

QString chartTooltip(const Profile& profile, const FlameLayout& layout, const ChartTimes& chart, const FlameBox& box) {
    if (box.isRoot())
        return heading(chartTitle(profile.recording(), chart), formatWeight(profile.event(), layout.nodeOf(box).total));
    return flameTooltip(profile, layout, Direction::TopDown, box) +
           lines({muted(formatMoments(chart.frames[box.frame]))});
}

QString ratioNote(const Ratio& ratio, const RatioValue& value) {
    const QString summary = summarizeRatio(ratio, value).toHtmlEscaped();
    return value.value ? lines({summary, muted(basisOf(value))}) : lines({summary});
}

QString trackTooltip(const Profile& profile, const Track& track) {
    const Thread& thread = profile.recording().threads()[track.thread];
    QString ids;
    if (track.kind == TrackKind::Process)
        ids = Tr::tr("Process %1").arg(thread.pid);
    else if (track.kind == TrackKind::Thread)
        ids = Tr::tr("Thread %1 of process %2").arg(thread.tid).arg(thread.pid);
    const QString earlier = track.kind == TrackKind::Thread ? earlierNamesNote(thread) : QString();
    return heading(trackName(profile.recording(), track), ids) + (earlier.isEmpty() ? QString() : wrapped(earlier)) +
           table(row(Tr::tr("Before filters"), formatWeight(profile.event(), track.weight).toHtmlEscaped(), {}));
}

// The kernel's way into the scheduler is always the same, and is left out where there is more to the stack.
QString spellTooltip(const Recording& recording, SpellId id) {
    const Spell& spell = spellOf(recording, id);
    std::vector<FunctionId> functions;
    for (StackId stack = spell.stack; stack != StackId::Empty; stack = recording.stacks()[stack].parent) {
        const std::span<const FunctionId> chain = recording.chains()[recording.stacks()[stack].key];
        functions.insert(functions.end(), chain.rbegin(), chain.rend());
    }
    const auto inKernel = [&](FunctionId function) { return recording.moduleOf(function).isInKernel(); };
    if (!std::ranges::all_of(functions, inKernel))
        std::erase_if(functions, inKernel);
    QStringList frames;
    for (const FunctionId function : functions | std::views::take(maxStackFrames))
        frames << briefName(recording.functions()[function]).toHtmlEscaped();
    if (std::ssize(functions) > maxStackFrames)
        frames << "…";
    const QString wakeup = describeWakeup(recording, id);
    return heading(spellTitle(spell), spellWhereabouts(recording, id)) +
           wrapped(explainSpell(recording.schedule(), spell)) + (frames.isEmpty() ? QString() : lines(frames)) +
           (wakeup.isEmpty() ? QString() : wrapped(wakeup));
}

// Callees first, as a debugger prints a stack.
QString sampleTooltip(const Profile& profile, std::uint32_t sample, const QString& time) {
    const SampleTable& samples = profile.event().samples;
    const CallTree& tree = profile.tree();
    QStringList frames;
    NodeId node = tree.nodeOf(samples.stack[sample]);
    for (; node != NodeId::Root && frames.size() < maxStackFrames; node = tree.parent(node))
        frames << briefName(profile.recording().functions()[tree.function(node)]).toHtmlEscaped();
    if (node != NodeId::Root)
        frames << "…";
    if (frames.isEmpty())
        frames << muted(Tr::tr("The filters drop this stack."));
    return heading(time, threadTitle(profile.recording().threads()[samples.thread[sample]], samples.timeAt(sample))) +
           lines(frames);
}

}  // namespace ember
