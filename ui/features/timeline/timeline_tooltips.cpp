#include "ui/features/timeline/timeline_tooltips.h"

#include "core/features/source/weighted_stacks.h"
#include "core/features/waits/interval_text.h"
#include "core/query/filter/time_labels.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "ui/kit/tooltips.h"

#include <ranges>

namespace ember {
namespace {

constexpr qsizetype maxStackFrames = 12;

QString briefName(const Function& function) {
    const QStringList names = shortNames(function.name);
    const auto fitting =
        std::ranges::find_if(names, [](const QString& name) { return name.size() <= tooltip::longestUnwrappedLine; });
    return fitting != names.end() ? *fitting : names.back().left(tooltip::longestUnwrappedLine) + u'…';
}

}  // namespace

QString trackTooltip(const TimelineScene& scene, const Track& track) {
    const Profile& profile = *scene.profile;
    const Event& event = profile.recording().events()[scene.tracks->event];
    const Thread& thread = profile.recording().threads()[track.thread];
    QString ids;
    if (track.kind == TrackKind::Process)
        ids = Tr::tr("Process %1").arg(thread.pid);
    else if (track.kind == TrackKind::Thread)
        ids = Tr::tr("Thread %1 of process %2").arg(thread.tid).arg(thread.pid);
    const QString command = ids.isEmpty() ? QString() : commandLineText(thread);
    const QString earlier = track.kind == TrackKind::Thread ? earlierNamesNote(thread) : QString();
    return tooltip::heading(trackName(profile.recording(), track), ids) +
           (command.isEmpty() ? QString() : tooltip::wrapped(command)) +
           (earlier.isEmpty() ? QString() : tooltip::wrapped(earlier)) +
           tooltip::table(
               tooltip::row(Tr::tr("Before filters"), formatWeight(event, track.weight).toHtmlEscaped(), {}));
}

// The kernel's path into the scheduler is always the same, and is omitted if the stack has other frames.
QString intervalTooltip(const Recording& recording, IntervalId id) {
    const StateInterval& interval = intervalOf(recording, id);
    std::vector<FunctionId> functions;
    for (const Frame frame : tellingFramesOf(recording, interval.stack))
        functions.push_back(functionAt(recording, frame));
    const auto inKernel = [&](FunctionId function) { return recording.moduleOf(function).isInKernel(); };
    if (!std::ranges::all_of(functions, inKernel))
        std::erase_if(functions, inKernel);
    QStringList frames;
    for (const FunctionId function : functions | std::views::take(maxStackFrames))
        frames << briefName(recording.functions()[function]).toHtmlEscaped();
    if (std::ssize(functions) > maxStackFrames)
        frames << "…";
    const QString wakeup = describeWakeup(recording, id);
    return tooltip::heading(intervalTitle(interval), intervalSubtitle(recording, id)) +
           tooltip::wrapped(explainInterval(recording.schedule(), interval)) +
           (frames.isEmpty() ? QString() : tooltip::lines(frames)) +
           (wakeup.isEmpty() ? QString() : tooltip::wrapped(wakeup));
}

QString memoryTooltip(const TimelineScene& scene, TimeRange range, const QString& title, bool explains) {
    const MemoryTrack& track = *scene.memory;
    QString rows;
    const auto addRow = [&](const QString& name, const MemoryTrack::Series& series, const MemoryCurve& curve) {
        rows += tooltip::row(name, series.textOf(curve.peakWithin(range).bytes).toHtmlEscaped(), {});
    };
    if (track.alive) {
        addRow(track.alive->name, *track.alive, track.alive->curve);
        if (track.kept.peakWithin(range).bytes != track.alive->curve.peakWithin(range).bytes)
            addRow(Tr::tr("Kept by the filters"), *track.alive, track.kept);
        if (const std::optional<FunctionId> function = scene.query.highlighted)
            addRow(briefName(scene.profile->recording().functions()[*function]), *track.alive, track.highlighted);
    }
    for (const auto* series : {&track.other, &track.resident}) {
        if (*series)
            addRow((*series)->name, **series, (*series)->curve);
    }
    const QString meaning = Tr::tr("The heap is what the program has allocated and not yet freed. The resident set is "
                                   "the physical memory of its processes, with code, stacks and shared pages.");
    const QString hint = Tr::tr("Click: what was alive. Drag: what grew.");
    return tooltip::heading(title, {}) + tooltip::table(rows) + (explains ? tooltip::wrapped(meaning) : QString()) +
           (track.alive && !explains ? tooltip::lines({tooltip::muted(hint)}) : QString());
}

QString stallTooltip(const TimelineScene& scene, const Track& track, Nanoseconds time) {
    const Recording& recording = scene.profile->recording();
    const auto stall = std::ranges::find_if(scene.stalls, [&](const Stall& each) {
        const TimeRange range = rangeOfStall(recording, each);
        return track.kind == TrackKind::Thread && each.thread == track.thread && range.from <= time && time <= range.to;
    });
    return stall == scene.stalls.end() ? QString() : tooltip::wrapped(describeStall(recording, *stall, std::nullopt));
}

// Callees first, as a debugger prints a stack.
QString sampleTooltip(const TimelineScene& scene, std::uint32_t sample, const QString& time) {
    const Profile& profile = *scene.profile;
    const SampleTable& samples = scene.tracks->clock.samples();
    const CallTree& tree = profile.tree();
    QStringList frames;
    NodeId node = tree.nodeOf(samples.stack[sample]);
    for (; node != NodeId::Root && frames.size() < maxStackFrames; node = tree.parent(node))
        frames << briefName(profile.recording().functions()[tree.function(node)]).toHtmlEscaped();
    if (node != NodeId::Root)
        frames << "…";
    if (frames.isEmpty())
        frames << tooltip::muted(Tr::tr("This stack is excluded by the filters."));
    return tooltip::heading(
               time, threadTitle(profile.recording().threads()[samples.thread[sample]], samples.timeAt(sample))) +
           tooltip::lines(frames);
}

}  // namespace ember
