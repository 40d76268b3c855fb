#include "core/features/waits/call_time_report.h"

#include "core/base/tr.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"

#include <cstring>

namespace ember {
namespace {

// The commonest first: `ENOENT 12`.
std::vector<std::string> errorsOf(const CallTimes& times) {
    std::vector<std::pair<int, std::uint64_t>> errors(times.errors.begin(), times.errors.end());
    std::ranges::stable_sort(errors, std::greater(), [](const auto& error) { return error.second; });
    std::vector<std::string> texts;
    texts.reserve(errors.size());
    for (const auto& [code, count] : errors) {
        const char* name = code == restartError ? "ERESTART" : strerrorname_np(code);
        texts.push_back((name ? name : std::to_string(code)) + ' ' + std::to_string(count));
    }
    return texts;
}

template <class Row>
void addTimes(SortableColumns& columns, std::span<const Row> rows) {
    using Column = SortableColumn;
    const auto lengths = [&](const QString& title, const QString& explanation, Nanoseconds Durations::* length) {
        return Column::ofNumbers(
            title, explanation, rows, [&](const Row& row) { return row.times.durations.*length; }, formatDuration);
    };
    const auto counts = [&](const QString& title, const QString& explanation, auto count) {
        return Column::ofNumbers(
            title, explanation, rows, [&](const Row& row) { return std::invoke(count, row.times); }, formatCount);
    };
    columns.insert(
        columns.end(),
        {lengths(Tr::tr("Total"), Tr::tr("From start to end, asleep or not, added up"), &Durations::total).withShares(),
         counts(Tr::tr("Count"), {}, &CallTimes::count), lengths(Tr::tr("Median"), {}, &Durations::median),
         lengths(Tr::tr("90%"), Tr::tr("Nine in ten took no longer"), &Durations::percentile90),
         lengths(Tr::tr("99%"), Tr::tr("99 in 100 took no longer"), &Durations::percentile99),
         lengths(Tr::tr("Longest"), {}, &Durations::longest),
         counts(Tr::tr("Untimed"), Tr::tr("Those whose start or end is not in the recording. They add no time."),
                &CallTimes::untimed),
         counts(Tr::tr("Errors"), {}, &CallTimes::errorCount),
         Column::ofNames(Tr::tr("Which errors"), {}, rows, [](const Row& row) {
             QStringList texts;
             for (const std::string& error : errorsOf(row.times))
                 texts << QString::fromStdString(error).replace(' ', " × ");
             return texts.join(", ");
         })});
    columns.back().details = columns.back().text.cells;
}

DataTable tableOf(std::vector<std::string> keys) {
    keys.insert(keys.end(), {"count", "untimed", "total_ns", "median_ns", "p90_ns", "p99_ns", "longest_ns", "errors",
                             "error_counts"});
    return {std::move(keys)};
}

void addRow(DataTable& table, std::vector<Value> row, const CallTimes& times) {
    const Durations& lengths = times.durations;
    const auto ifTimed = [&](Nanoseconds length) { return lengths.count == 0 ? Value() : Value(length); };
    row.insert(row.end(),
               {times.count(), times.untimed, lengths.total, ifTimed(lengths.median), ifTimed(lengths.percentile90),
                ifTimed(lengths.percentile99), ifTimed(lengths.longest), times.errorCount(), errorsOf(times)});
    table.rows.push_back(std::move(row));
}

std::string deviceOf(const BlockTimes& row) {
    return std::to_string(row.major) + ':' + std::to_string(row.minor);
}

}  // namespace

SortableColumns systemCallColumns(std::span<const SystemCallTimes> calls) {
    SortableColumns columns{SortableColumn::ofNames(Tr::tr("System call"), {}, calls,
                                                    [](const SystemCallTimes& row) { return printable(row.name); })};
    addTimes(columns, calls);
    return columns;
}

SortableColumns blockColumns(std::span<const BlockTimes> requests) {
    const std::array operations{Tr::tr("read", "block request"), Tr::tr("write", "block request"),
                                Tr::tr("flush", "block request"), Tr::tr("discard", "block request"),
                                Tr::tr("other", "block request")};
    SortableColumns columns{
        SortableColumn::ofNames(Tr::tr("Device"), Tr::tr("Its major and minor number, as lsblk shows them"), requests,
                                [](const BlockTimes& row) { return printable(deviceOf(row)); }),
        SortableColumn::ofNames(Tr::tr("Operation"), {}, requests,
                                [&](const BlockTimes& row) { return operations.at(raw(row.operation)); }),
        SortableColumn::ofNumbers(Tr::tr("Data"), {}, requests, &BlockTimes::bytes, formatBytes)};
    addTimes(columns, requests);
    return columns;
}

DataTable systemCallData(std::span<const SystemCallTimes> calls) {
    DataTable table = tableOf({"name"});
    for (const SystemCallTimes& row : calls)
        addRow(table, {row.name}, row.times);
    return table;
}

DataTable blockData(std::span<const BlockTimes> requests) {
    constexpr std::array words{"read", "write", "flush", "discard", "other"};
    DataTable table = tableOf({"device", "operation", "bytes"});
    for (const BlockTimes& row : requests)
        addRow(table, {deviceOf(row), std::string(words.at(raw(row.operation))), row.bytes}, row.times);
    return table;
}

}  // namespace ember
