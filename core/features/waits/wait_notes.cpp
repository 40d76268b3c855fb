#include "core/features/waits/wait_notes.h"

#include "core/table/units.h"

namespace ember {
namespace {

// A per-process recording has only the wake-ups that fired while one of its threads was on that CPU.
std::optional<Diagnostic> noteOnMissedWakeups(const Schedule& schedule, std::span<const ThreadWaits> threads) {
    std::uint64_t missed = 0;
    std::uint64_t all = 0;
    for (const ThreadWaits& waits : threads) {
        const std::span<const StateInterval> intervals = schedule.intervals.of(waits.thread);
        for (std::size_t index = 1; index < intervals.size(); ++index) {
            if (!isBlocked(intervals[index - 1].state))
                continue;
            ++all;
            missed += intervals[index].state == ThreadState::Running ? 1 : 0;
        }
    }
    if (missed <= all / 10)
        return std::nullopt;
    return Diagnostic{"wakeups-missed", Severity::Warning,
                      Tr::tr("For %1 of the waits the wake-up was not recorded, so they include the wait "
                             "for a CPU that followed. A recording of the whole system has them all.")
                          .arg(formatPercent(missed, all))};
}

}  // namespace

Diagnostic missingSchedule() {
    return {.code = "no-schedule",
            .cause = Tr::tr("The recording has no scheduler data."),
            .remedy =
                Tr::tr("It does not say when threads left their CPUs. Record it with “emberscope-cli record --question "
                       "waiting PROGRAM”, or add “--switch-events” to perf record.")};
}

std::vector<Diagnostic> notesOnSchedule(const Recording& recording, std::span<const ThreadWaits> threads) {
    const Schedule& schedule = recording.schedule();
    if (schedule.isEmpty()) {
        if (!recording.offCpuEvent())
            return {};
        return {{"totals-only", Severity::Warning,
                 Tr::tr("Only totals of off-CPU time were recorded. All of it counts as blocked, and "
                        "switches, delays and single waits are not known.")}};
    }
    std::vector<Diagnostic> notes;
    const auto add = [&](const char* code, const QString& text) { notes.push_back({code, Severity::Warning, text}); };
    if (!schedule.hasWakeups)
        add("no-wakeups",
            Tr::tr("Wake-ups were not recorded, so blocked time includes the wait for a CPU that follows it."));
    else if (const std::optional<Diagnostic> missed = noteOnMissedWakeups(schedule, threads))
        notes.push_back(*missed);
    if (!schedule.hasPreemptFlag)
        add("no-preemption",
            Tr::tr("The recording does not say why a thread left its CPU, so a preempted thread counts as blocked."));
    if (recording.origin().mayHaveUnmarkedPauses)
        add("unmarked-pauses", Tr::tr("If perf was paused, a thread’s state seems to last through the pause, since "
                                      "perf leaves no mark of it. Record with emberscope-cli, which does."));
    Nanoseconds unknown = 0;
    Nanoseconds all = 0;
    for (const ThreadWaits& waits : threads) {
        unknown += waits.in(ThreadState::Unknown);
        all += waits.lifetime();
    }
    if (unknown > all / 10) {
        notes.push_back({"unknown-time", Severity::Warning,
                         Tr::tr("%1 of the threads’ time is unknown: it lies before a thread’s first "
                                "record, after its last, in a pause, or where records were lost.")
                             .arg(formatPercent(unknown, all))});
    }
    return notes;
}

std::vector<Diagnostic> notesOnThreads(const Filter& filter) {
    const auto dropsSamples = [](const FilterStep& step) {
        return std::holds_alternative<ByCpu>(step) || std::holds_alternative<ByModule>(step) ||
               std::holds_alternative<ByPattern>(step) || std::holds_alternative<FocusFunction>(step) ||
               std::holds_alternative<FocusSubtree>(step) || std::holds_alternative<DropFunction>(step);
    };
    if (std::ranges::none_of(filter.steps, dropsSamples))
        return {};
    return {{"filter-partly-applies", Severity::Warning,
             Tr::tr("Filters on stacks and CPUs apply to the places, but not to the times of the threads.")}};
}

std::vector<Diagnostic> notesOnSites(std::span<const WaitSite> sites) {
    Nanoseconds estimated = 0;
    Nanoseconds all = 0;
    for (const WaitSite& site : sites) {
        estimated += site.isEstimated ? site.total : 0;
        all += site.total;
    }
    if (estimated == 0)
        return {};
    return {{"estimated-places", Severity::Warning,
             Tr::tr("For %1 of the waiting, the place (≈) is only that of the nearest sample. For exact "
                    "places, record with the question “Why is it waiting?” and the right to trace the kernel.")
                 .arg(formatPercent(estimated, all))}};
}

}  // namespace ember
