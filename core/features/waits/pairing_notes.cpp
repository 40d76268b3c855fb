#include "core/features/waits/pairing_notes.h"

#include "core/syscalls/block_requests.h"

namespace ember {
namespace {

CallCoverage coverageFor(const Recording& recording, Paired what) {
    const Trace trace(recording);
    return what == Paired::BlockRequests ? blockCoverageOf(trace)
                                         : coverageOf(trace, what == Paired::Locks ? "futex" : "");
}

QString commandFor(Paired what) {
    constexpr std::array options{"--question waiting", "--question syscalls",
                                 "-a -e block:block_rq_issue -e block:block_rq_complete"};
    return QString("emberscope-cli record %1 -- PROGRAM").arg(options.at(raw(what)));
}

// The call shows in its tracepoints, or in the kernel's part of a stack.
bool waitsOnSeveralFutexes(const Recording& recording) {
    bool isFound = std::ranges::any_of(
        recording.functions(), [](const Function& function) { return function.name.ends_with("_sys_futex_waitv"); });
    if (const Trace trace(recording); !isFound && coverageOf(trace, "futex_waitv").hasEntries)
        forEachSystemCall(trace, [&](const SystemCall& call) { isFound |= call.name == "futex_waitv"; });
    return isFound;
}

QString noteOnMissingCalls(const Recording& recording, Paired what) {
    if (what == Paired::Locks && waitsOnSeveralFutexes(recording))
        return Tr::tr("Waits in futex_waitv belong to no lock, since the kernel does not record their addresses. They "
                      "are among the places and the system calls.");
    if (what == Paired::BlockRequests || !misses32BitCalls(Trace(recording)))
        return {};
    return Tr::tr("The calls and locks of 32-bit programs are missing, since the kernel hides them from the "
                  "tracepoints syscalls:*. Record with: %1")
        .arg(commandFor(Paired::SystemCalls));
}

}  // namespace

bool isRecorded(const Recording& recording, Paired what) {
    const CallCoverage coverage = coverageFor(recording, what);
    return coverage.hasEntries || (coverage.hasExits && what == Paired::SystemCalls);
}

Diagnostic whyNone(const Recording& recording, Paired what) {
    if (isRecorded(recording, what)) {
        const std::array reasons{Tr::tr("None of these threads slept on a lock in this range of time."),
                                 Tr::tr("None of these threads made a recorded system call in this range of time."),
                                 Tr::tr("None of these threads sent a request to a disk in this range of time.")};
        const QString missing = noteOnMissingCalls(recording, what);
        return {"empty-table", Severity::Note, missing.isEmpty() ? reasons.at(raw(what)) : missing};
    }
    const std::array ways{
        Tr::tr("Locks show in futex calls. Recording them needs the right to trace the kernel:"),
        Tr::tr("Timing system calls needs their entries and exits, and the right to trace the kernel:"),
        Tr::tr("Timing the requests to disks needs a recording of the whole system:")};
    return {"empty-table", Severity::Note, ways.at(raw(what)), commandFor(what)};
}

QString pairingNote(const Recording& recording, Paired what) {
    const CallCoverage coverage = coverageFor(recording, what);
    if (coverage.hasEntries != coverage.hasExits)
        return Tr::tr("Times need both the start and the end of each. Record with: %1").arg(commandFor(what));
    if (coverage.isSubsampled)
        return Tr::tr("Only some were sampled, and those cannot be timed. Record without -F and -c.");
    if (coverage.hasEntries && Trace(recording).hasUntimedLosses())
        return Tr::tr("Records were lost, and without --switch-events nothing tells when. Some times may be too long.");
    if (const QString missing = noteOnMissingCalls(recording, what); !missing.isEmpty())
        return missing;
    if (coverage.hasEntries && recording.origin().mayHaveUnmarkedPauses)
        return Tr::tr("If perf was paused, a start before the pause may be joined with a later end, since perf leaves "
                      "no mark of it. Record with emberscope-cli, which does.");
    return {};
}

}  // namespace ember
