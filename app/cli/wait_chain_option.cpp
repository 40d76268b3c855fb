#include "app/cli/wait_chain_option.h"

#include "app/cli/terminal.h"
#include "app/options/option_values.h"
#include "core/features/waits/interval_text.h"
#include "core/features/waits/wait_notes.h"
#include "core/features/waits/wait_report.h"
#include "core/query/filter/filter_text.h"

#include <QRegularExpression>

namespace ember {

Option WaitChainOption::option() {
    return {"--at", "TID,SECONDS", Tr::tr("Only what this thread did at that time, and the chain of its wakers"),
            [this](const std::string& word) {
                const QString text = QString::fromStdString(word);
                const auto match = QRegularExpression(R"(^(\d+),(\d{1,9}(?:\.\d*)?|\.\d+)$)").match(text);
                if (!match.hasMatch())
                    throw UsageError(
                        Tr::tr("“%1” is not a thread’s id and a time in seconds, such as 4021,1.25.").arg(text));
                m_tid = parseInteger<Pid>(match.captured(1).toStdString(), 0);
                m_time = parseTimeRange(match.captured(2) + ',').from;
            }};
}

// An id can be used again after its thread has ended.
IntervalId WaitChainOption::intervalIn(const Recording& recording) const {
    if (recording.schedule().isEmpty())
        throw Error(missingSchedule().message());
    const Nanoseconds time = recording.timeSpan().value_or(TimeSpan()).first + m_time;
    for (const ThreadId thread : recording.threads().ids()) {
        if (const auto interval = recording.schedule().intervals.at(thread, time);
            interval && recording.threads()[thread].tid == m_tid)
            return *interval;
    }
    throw Error(Tr::tr("The recording holds no state of thread %1 at that time.").arg(m_tid.value_or(0)));
}

void WaitChainOption::print(const Recording& recording, TableFormat format) const {
    const IntervalId interval = intervalIn(recording);
    Progress progress;
    printResult(
        TableOutput(format).paragraph([&] { return wakerChainText(recording, interval, progress); }).data("chain", [&] {
            return wakerChainData(recording, interval, progress);
        }));
}

}  // namespace ember
