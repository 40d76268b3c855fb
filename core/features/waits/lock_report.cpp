#include "core/features/waits/lock_report.h"

#include "core/base/tr.h"
#include "core/features/source/code_text.h"
#include "core/query/grouping.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

#include <ranges>

namespace ember {
namespace {

constexpr qsizetype placeNameLength = 40;

std::string addressOf(const Lock& lock) {
    return formatAddress(raw(lock.address)).toStdString();
}

const char* wordOf(LockKind kind) {
    constexpr std::array words{"unknown",         "mutex",  "condition-variable", "join", "semaphore",
                               "read-write-lock", "barrier"};
    return words.at(raw(kind));
}

QString kindOf(const Lock& lock) {
    const std::array titles{Tr::tr("unknown", "kind of lock"),
                            Tr::tr("mutex"),
                            Tr::tr("condition variable"),
                            Tr::tr("join", "waiting for a thread to end"),
                            Tr::tr("semaphore"),
                            Tr::tr("read-write lock"),
                            Tr::tr("barrier")};
    return titles.at(raw(lock.kind));
}

// Blank where all are of one process.
SortableColumn processColumn(const Recording& recording, std::span<const Lock> locks) {
    const bool isOne =
        std::ranges::all_of(locks, [&](const Lock& lock) { return lock.process() == locks.front().process(); });
    std::map<ProcessKey, QString> names;
    for (const auto& [process, id] : mainThreads(recording.threads())) {
        const Thread& thread = recording.threads()[id];
        names[process] = QString("%1 (%2)").arg(printable(thread.name), QString::number(thread.pid));
    }
    return SortableColumn::ofNames(Tr::tr("Process"), {}, locks,
                                   [&](const Lock& lock) { return isOne ? QString() : names[lock.process()]; });
}

QStringList namesOf(const Recording& recording, std::span<const FunctionId> frames) {
    QStringList names;
    for (const FunctionId function : std::views::reverse(frames))
        names << nameWithin(recording.functions()[function].name, placeNameLength);
    return names;
}

SortableColumns placeColumns(const Recording& recording, std::span<const LockPlace> places, const QString& title,
                             const SortableColumns& numbers) {
    constexpr std::size_t shownCallers = 3;
    SortableColumns columns{
        SortableColumn::ofNames(title, Tr::tr("The innermost function of your own in the stack"), places,
                                [&](const LockPlace& place) {
                                    return nameWithin(recording.functions()[place.function()].name, placeNameLength);
                                }),
        SortableColumn::ofNames(Tr::tr("Line"), {}, places,
                                [](const LockPlace& place) { return lineLabel(place.line); })};
    columns.insert(columns.end(), numbers.begin(), numbers.end());
    columns.push_back(SortableColumn::ofNames(Tr::tr("Called from"), {}, places, [&](const LockPlace& place) {
        const QStringList callers = namesOf(recording, std::span(place.frames).first(place.lead));
        return callers.mid(0, shownCallers).join(" ← ") + (place.lead > shownCallers ? " ← …" : "");
    }));
    for (const LockPlace& place : places)
        columns.front().details << namesOf(recording, place.frames).join('\n');
    columns.back().details = columns.front().details;
    return columns;
}

std::vector<Value> stackRow(const Recording& recording, const Lock& lock, const char* role, const LockPlace& place) {
    std::vector<std::string> stack;
    stack.reserve(place.frames.size());
    for (const FunctionId function : place.frames)
        stack.push_back(recording.functions()[function].name);
    const bool hasLine = place.line.number > 0;
    return {std::int64_t{lock.pid},
            addressOf(lock),
            std::string(role),
            place.count,
            place.waited,
            stack[place.lead],
            hasLine ? Value(place.line.file) : Value(),
            hasLine ? Value(std::uint64_t{place.line.number}) : Value(),
            stack};
}

}  // namespace

QString labelOf(const Lock& lock) {
    return printable(lock.variable.empty() ? addressOf(lock) : lock.variable);
}

SortableColumns lockColumns(const Recording& recording, std::span<const Lock> locks) {
    using Column = SortableColumn;
    SortableColumns columns{
        Column::ofNames(Tr::tr("Lock"), Tr::tr("Its variable if it is a global, or else its address"), locks,
                        [](const Lock& lock) { return labelOf(lock); }),
        Column::ofNames(Tr::tr("Kind"), Tr::tr("As its stacks show it"), locks, kindOf),
        processColumn(recording, locks),
        Column::ofNumbers(Tr::tr("Waited"), Tr::tr("The waits of all threads, added up"), locks, &Lock::waited,
                          formatDuration)
            .withShares(),
        Column::ofNumbers(Tr::tr("Waits"), Tr::tr("How often a thread slept on it"), locks, &Lock::waits, formatCount),
        Column::ofNumbers(Tr::tr("Longest"), {}, locks, &Lock::longest, formatDuration),
        Column::ofNumbers(Tr::tr("Timeouts"), Tr::tr("The waits that ended because their time was up"), locks,
                          &Lock::timeouts, formatCount),
        Column::ofNumbers(Tr::tr("Untimed"),
                          Tr::tr("Further waits, whose end is not in the recording. They add no time."), locks,
                          &Lock::untimed, formatCount)};
    for (const Lock& lock : locks)
        columns.front().details << printable(lock.variable + ' ' + addressOf(lock)).trimmed();
    return columns;
}

SortableColumns waiterColumns(const Recording& recording, std::span<const LockPlace> places) {
    return placeColumns(
        recording, places, Tr::tr("Waited in"),
        {SortableColumn::ofNumbers(Tr::tr("Waited"), {}, places, &LockPlace::waited, formatDuration).withShares(),
         SortableColumn::ofNumbers(Tr::tr("Waits"), {}, places, &LockPlace::count, formatCount)});
}

SortableColumns releaserColumns(const Recording& recording, std::span<const LockPlace> places) {
    return placeColumns(recording, places, Tr::tr("Released in"),
                        {SortableColumn::ofNumbers(Tr::tr("Releases"), Tr::tr("Those that woke a waiting thread"),
                                                   places, &LockPlace::count, formatCount)
                             .withShares()});
}

DataTable lockData(std::span<const Lock> locks) {
    DataTable table{{"pid", "address", "name", "kind", "waits", "wait_ns", "longest_ns", "timeouts", "untimed"}};
    table.rows.reserve(locks.size());
    for (const Lock& lock : locks)
        table.rows.push_back({std::int64_t{lock.pid}, addressOf(lock),
                              lock.variable.empty() ? Value() : Value(lock.variable), std::string(wordOf(lock.kind)),
                              lock.waits, lock.waited, lock.longest, lock.timeouts, lock.untimed});
    return table;
}

DataTable lockStackData(const Recording& recording, std::span<const Lock> locks, std::span<const LockPlaces> places) {
    DataTable table{{"pid", "address", "role", "count", "wait_ns", "function", "file", "line", "stack"}};
    for (std::size_t index = 0; index < locks.size(); ++index) {
        for (const LockPlace& place : places[index].waiters)
            table.rows.push_back(stackRow(recording, locks[index], "waited", place));
        for (const LockPlace& place : places[index].releasers)
            table.rows.push_back(stackRow(recording, locks[index], "released", place));
    }
    return table;
}

QString lockText(const Recording& recording, std::span<const Lock> locks, const Ownership& ownership,
                 Progress& progress) {
    constexpr std::size_t explainedLocks = 5;
    constexpr std::size_t stacksOfEach = 3;
    const QString stacks = lockStackText(recording, locks.first(std::min(explainedLocks, locks.size())), ownership,
                                         progress, stacksOfEach);
    return layOutFirstRows(lockColumns(recording, locks)) + (stacks.isEmpty() ? stacks : '\n' + stacks);
}

QString lockStackText(const Recording& recording, std::span<const Lock> locks, const Ownership& ownership,
                      Progress& progress, std::size_t stacksOfEach) {
    const std::vector<LockPlaces> places = placesOf(recording, locks, ownership, progress);
    QStringList paragraphs;
    for (std::size_t index = 0; index < locks.size(); ++index) {
        const auto& [waiters, releasers] = places[index];
        if (waiters.empty())
            continue;
        paragraphs << QString("%1 (%2)\n").arg(labelOf(locks[index]), kindOf(locks[index])) +
                          layOutFirstRows(waiterColumns(recording, waiters), stacksOfEach) +
                          layOutFirstRows(releaserColumns(recording, releasers), stacksOfEach);
    }
    return paragraphs.join('\n');
}

}  // namespace ember
