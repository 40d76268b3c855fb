#include "core/features/waits/spell_text.h"

#include "core/features/source/code_text.h"
#include "core/features/waits/stack_places.h"
#include "core/features/waits/waker_chain.h"
#include "core/query/filter/time_labels.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

namespace ember {
namespace {

// Two threads that take turns make a chain as long as the recording.
constexpr std::size_t longestChain = 10;
constexpr qsizetype frameNameLength = 80;

QString meaningOf(ThreadState state) {
    const std::array meanings{
        Tr::tr("The thread was on a CPU."),
        Tr::tr("The thread could have run on, but had to give its CPU up. Its code was not waiting for anything."),
        Tr::tr("The thread had been woken or started, and had no CPU yet."),
        Tr::tr("The thread waited for something: a lock, a timer, a socket or another thread."),
        Tr::tr("The thread waited in the kernel, where no signal could wake it. Mostly that is for a disk."),
        Tr::tr("No record tells what the thread did.")};
    return meanings.at(raw(state));
}

QString estimateNote() {
    return Tr::tr("The stack is an estimate: it is that of the nearest sample.");
}

QString stackText(const Recording& recording, std::span<const StackPlace> places) {
    QString text;
    for (const auto& [function, line] : places) {
        text += "    " + nameWithin(recording.functions()[function].name, frameNameLength) + "  " +
                (line.file.empty() ? moduleLabelOf(recording, function) : lineLabel(line)) + '\n';
    }
    return text;
}

// Callers first, as in folded stacks.
std::vector<std::string> frameNames(const Recording& recording, std::span<const StackPlace> places) {
    std::vector<std::string> names(places.size());
    std::ranges::transform(places, names.rbegin(),
                           [&](const StackPlace& place) { return recording.functions()[place.function].name; });
    return names;
}

}  // namespace

QString spellStateName(ThreadState state) {
    const std::array names{Tr::tr("Running"),  Tr::tr("Preempted"),       Tr::tr("Woken"),
                           Tr::tr("Sleeping"), Tr::tr("Uninterruptible"), Tr::tr("Unknown")};
    return names.at(raw(state));
}

QString spellTitle(const Spell& spell) {
    return Tr::tr("%1: %2").arg(spellStateName(spell.state), formatDuration(spell.length()));
}

QString spellWhereabouts(const Recording& recording, SpellId id) {
    return threadTitle(recording.threads()[id.thread], spellOf(recording, id).start) + " · " +
           formatMoments(rangeOfSpell(recording, spellOf(recording, id)));
}

QString explainSpell(const Schedule& schedule, const Spell& spell) {
    QStringList sentences{meaningOf(spell.state)};
    if (isBlocked(spell.state) && !schedule.tellsPreemption)
        sentences << Tr::tr("It may also have been preempted; this recording does not tell.");
    if (isBlocked(spell.state) && !schedule.hasWakeups)
        sentences << Tr::tr("The length includes the wait for a CPU that followed.");
    if (spell.isPlaceEstimated)
        sentences << estimateNote();
    return sentences.join(' ');
}

QString describeWakeup(const Recording& recording, SpellId id) {
    const std::optional<Wakeup> wakeup = wakeupOf(recording, id);
    if (!wakeup)
        return {};
    if (wakeup->waker.kind == Waker::Kind::Thread)
        return Tr::tr("Woken by %1").arg(threadTitle(recording.threads()[wakeup->waker.thread], wakeup->time));
    if (wakeup->waker.kind == Waker::Kind::Interrupt)
        return Tr::tr("Woken by an interrupt, such as a timer’s or a device’s");
    return recording.schedule().hasWakeups
               ? Tr::tr("Woken by something that was not recorded: a timer, a device or another process")
               : Tr::tr("Who woke it was not recorded. That takes the event sched:sched_waking.");
}

QString whyChainEnds(const Recording& recording, SpellId id) {
    const std::optional<Wakeup> wakeup = wakeupOf(recording, id);
    if (wakeup && wakeup->waker.kind != Waker::Kind::Thread)
        return {};
    return Tr::tr("No earlier wait of %1 is known.")
        .arg(threadTitle(recording.threads()[wakeup ? wakeup->waker.thread : id.thread]));
}

QString explainStateFrame(const Recording& recording, FunctionId function) {
    switch (recording.stateToldBy(function).value_or(FrameKind::UnmappedAddress)) {
    case FrameKind::EstimatedPlace:
        return estimateNote();
    case FrameKind::Running:
        return Tr::tr("The thread was on a CPU, but no sample tells where.");
    case FrameKind::Preempted:
        return meaningOf(ThreadState::Preempted);
    case FrameKind::Woken:
        return meaningOf(ThreadState::Woken);
    case FrameKind::Sleeping:
        return meaningOf(ThreadState::Sleeping);
    case FrameKind::Uninterruptible:
        return meaningOf(ThreadState::Uninterruptible);
    default:
        return {};
    }
}

QString wakerChainText(const Recording& recording, SpellId id, Progress& progress) {
    const std::vector<SpellId> chain = wakerChainOf(recording, id, longestChain);
    const std::vector<SpellPlaces> places = placesOfSpells(recording, chain, progress);

    QStringList parts;
    for (std::size_t index = 0; index < chain.size(); ++index) {
        const Spell& spell = spellOf(recording, chain[index]);
        QString text = spellTitle(spell) + " · " + spellWhereabouts(recording, chain[index]) + '\n';
        if (index == 0 || spell.isPlaceEstimated)
            text += "  " + explainSpell(recording.schedule(), spell) + '\n';
        text += stackText(recording, places[index].own);
        if (const QString wakeup = describeWakeup(recording, chain[index]); !wakeup.isEmpty())
            text += "  " + wakeup + '\n' + stackText(recording, places[index].waker);
        parts << text;
    }
    const QString end =
        waitBehind(recording, chain.back()) ? Tr::tr("The chain goes on.") : whyChainEnds(recording, chain.back());
    if (!end.isEmpty())
        parts << end + '\n';
    return parts.join('\n');
}

DataTable wakerChainData(const Recording& recording, SpellId id, Progress& progress) {
    constexpr std::array states{"running", "preempted", "woken", "sleeping", "uninterruptible", "unknown"};
    constexpr std::array kinds{"unknown", "thread", "interrupt"};
    DataTable table{
        {"tid", "thread", "state", "start_ns", "length_ns", "stack", "estimated", "waker", "waker_tid", "waker_stack"},
        {}};
    const std::vector<SpellId> chain = wakerChainOf(recording, id, longestChain);
    const std::vector<SpellPlaces> places = placesOfSpells(recording, chain, progress);
    for (std::size_t index = 0; index < chain.size(); ++index) {
        const SpellId link = chain[index];
        const Spell& spell = spellOf(recording, link);
        const Thread& thread = recording.threads()[link.thread];
        const std::optional<Wakeup> wakeup = wakeupOf(recording, link);
        const Waker waker = wakeup.value_or(Wakeup()).waker;
        table.rows.push_back(
            {std::int64_t{thread.tid}, thread.nameAt(spell.start), std::string(states.at(raw(spell.state))),
             rangeOfSpell(recording, spell).from, spell.length(), frameNames(recording, places[index].own),
             spell.isPlaceEstimated, wakeup ? Value(std::string(kinds.at(raw(waker.kind)))) : Value(),
             waker.kind == Waker::Kind::Thread ? Value(std::int64_t{recording.threads()[waker.thread].tid}) : Value(),
             frameNames(recording, places[index].waker)});
    }
    return table;
}

}  // namespace ember
