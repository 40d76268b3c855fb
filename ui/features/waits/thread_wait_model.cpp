#include "ui/features/waits/thread_wait_model.h"

#include "core/features/waits/spell_text.h"
#include "core/query/filter/time_labels.h"
#include "core/table/units.h"
#include "ui/kit/tooltips.h"

namespace ember {
namespace {

std::uint64_t numberIn(const ThreadWaits& waits, int column) {
    const std::array numbers{waits.lifetime(),
                             waits.in(ThreadState::Running),
                             waits.blocked(),
                             waits.runnable(),
                             waits.in(ThreadState::Unknown),
                             waits.voluntarySwitches,
                             waits.forcedSwitches,
                             waits.migrations,
                             waits.delays.mean(),
                             waits.delays.percentile99,
                             waits.delays.longest};
    return numbers.at(column - ThreadWaitModel::StatesColumn);
}

}  // namespace

void ThreadWaitModel::setContent(std::shared_ptr<const Profile> profile, std::vector<ThreadWaits> threads) {
    replace(std::move(profile), [&] {
        m_threads = std::move(threads);
        putInOrder();
    });
}

void ThreadWaitModel::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_order = order;
    replace(profile(), [this] { putInOrder(); });
}

void ThreadWaitModel::putInOrder() {
    const auto isLess = [this](const ThreadWaits& a, const ThreadWaits& b) {
        if (m_sortColumn > NameColumn)
            return numberIn(a, m_sortColumn) < numberIn(b, m_sortColumn);
        const Thread& first = profile()->recording().threads()[a.thread];
        const Thread& second = profile()->recording().threads()[b.thread];
        return std::tie(first.name, first.tid) < std::tie(second.name, second.tid);
    };
    std::ranges::stable_sort(m_threads, [&](const ThreadWaits& a, const ThreadWaits& b) {
        return m_order == Qt::AscendingOrder ? isLess(a, b) : isLess(b, a);
    });
}

bool ThreadWaitModel::isWorthShowing(int column) const {
    if (column <= RunningColumn)
        return true;
    // Nearly every thread has a moment of unknown time.
    return std::ranges::any_of(m_threads, [column](const ThreadWaits& waits) {
        return numberIn(waits, column) > (column == UnknownColumn ? waits.lifetime() / 100 : 0);
    });
}

CostModel::Heading ThreadWaitModel::heading(int column) const {
    const std::array<Heading, ColumnCount> headings{{
        {tr("Thread")},
        {tr("States"), tr("How its life in the recording divides. It sorts by the length of that life.")},
        {tr("Running"), tr("The time on a CPU"), true},
        {tr("Blocked"), tr("The time spent waiting for something to happen, such as a lock, a timer or a disk"), true},
        {tr("Runnable"), tr("The time in which it could have run, but had no CPU"), true},
        {tr("Unknown"), tr("The time before its first record, after its last, and where records were lost"), true},
        {tr("Voluntary"), tr("How often it gave its CPU up to wait"), true},
        {tr("Forced"), tr("How often its CPU was taken from it"), true},
        {tr("Migrations"), tr("How often it went on running on another CPU"), true},
        {tr("Mean delay"), tr("The mean length of its waits for a CPU"), true},
        {tr("99%"), tr("99 of 100 waits for a CPU were no longer than this"), true},
        {tr("Worst"), tr("Its longest wait for a CPU. A double click shows it on the timeline."), true},
    }};
    return headings.at(column);
}

QVariant ThreadWaitModel::cell(int row, int column, int role) const {
    const ThreadWaits& waits = m_threads[row];
    if (column == NameColumn) {
        const QString title = threadTitle(profile()->recording().threads()[waits.thread]);
        if (role == Qt::ToolTipRole)
            return plainTooltip(title);
        return role == Qt::DisplayRole ? title : QVariant();
    }
    if (role == Qt::ToolTipRole && column <= UnknownColumn)
        return plainTooltip(statesTooltip(waits));
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole || column == StatesColumn || (column >= MeanColumn && waits.delays.count == 0))
        return {};
    const bool isCount = column >= VoluntaryColumn && column <= MigrationsColumn;
    return (isCount ? formatCount : formatDuration)(numberIn(waits, column));
}

QString ThreadWaitModel::statesTooltip(const ThreadWaits& waits) {
    QStringList lines;
    for (std::size_t state = 0; state < threadStateCount; ++state) {
        if (const Nanoseconds time = waits.inState.at(state); time > 0)
            lines << tr("%1: %2 (%3)")
                         .arg(spellStateName(ThreadState(state)), formatDuration(time),
                              formatPercent(time, waits.lifetime()));
    }
    return lines.join('\n');
}

}  // namespace ember
