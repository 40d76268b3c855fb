#include "core/capture/plan/questions.h"

#include "core/base/tr.h"
#include "core/capture/plan/access_events.h"

namespace ember {
namespace {

// A kernel may be built without these, and a 32-bit one has both futex and futex_time64.
QStringList futexEvents(const PerfAccess& access) {
    QStringList events;
    for (const QString call : {"futex", "futex_time32"}) {
        // The list is empty until perf has mounted tracefs.
        if (access.tracepoints.isEmpty() ? call == "futex" : access.tracepoints.contains("syscalls:sys_enter_" + call))
            events << "syscalls:sys_enter_" + call << "syscalls:sys_exit_" + call;
    }
    return events;
}

}  // namespace

Question questionNamed(const QString& word) {
    return Question(std::ranges::find(questionWords, word) - questionWords.begin());
}

QString titleOf(Question question) {
    const std::array titles{Tr::tr("Where does the CPU time go?"), Tr::tr("Why is the program waiting?"),
                            Tr::tr("Where are the cache misses?"), Tr::tr("Which branches are mispredicted?"),
                            Tr::tr("Where are the page faults?"),  Tr::tr("Which code makes system calls?"),
                            Tr::tr("Where does the memory go?"),   Tr::tr("Which data is slow to access?")};
    return titles.at(raw(question));
}

QStringList eventsFor(Question question, const PerfAccess& access) {
    switch (question) {
    case Question::Waiting:
        if (access.canRecordTracepoints())
            return QStringList{"cpu-clock", "sched:sched_switch", "sched:sched_waking"} + futexEvents(access);
        if (access.scope == PerfAccess::Scope::UserAndKernelCode)
            return {"cpu-clock", "context-switches/period=1/"};
        return {"cpu-clock"};
    case Question::CacheMisses:
        return {"cache-misses"};
    case Question::BranchMisses:
        return {"branch-misses"};
    case Question::PageFaults:
        return {"page-faults"};
    case Question::SystemCalls:
        return {"raw_syscalls:sys_enter", "raw_syscalls:sys_exit"};
    case Question::DataAccesses:
        return loadAndStoreEvents(access);
    case Question::Memory:
    case Question::CpuTime:
        break;
    }
    return {access.hasHardwareCounters ? "cycles" : "cpu-clock"};
}

QString whyUnanswerable(Question question, const PerfAccess& access) {
    if ((question == Question::CacheMisses || question == Question::BranchMisses) && !access.hasHardwareCounters)
        return Tr::tr("requires hardware counters");
    if (question == Question::SystemCalls && !access.hasLibtraceevent)
        return Tr::tr("requires a perf built with libtraceevent");
    if (question == Question::SystemCalls && !access.canRecordTracepoints())
        return Tr::tr("requires permission to trace the kernel");
    return question == Question::DataAccesses ? whyNoLoadsAndStores(access) : QString();
}

}  // namespace ember
