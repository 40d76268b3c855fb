#include "core/features/waits/wait_report.h"

#include "core/features/source/code_text.h"
#include "core/query/filter/time_labels.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

namespace ember {
namespace {

using enum ThreadState;

constexpr std::array bucketKeys{"delays_under_1us",  "delays_under_10us",  "delays_under_100us", "delays_under_1ms",
                                "delays_under_10ms", "delays_under_100ms", "delays_under_1s",    "delays_longer"};
static_assert(bucketKeys.size() == Durations::bucketCount);

// As `--time` takes it.
Nanoseconds sinceStart(const Recording& recording, Nanoseconds time) {
    return time - recording.timeSpan().value_or(TimeSpan()).first;
}

Value valueIf(bool isKnown, const Value& value) {
    return isKnown ? value : Value();
}

Value nameValue(const Recording& recording, std::optional<FunctionId> function) {
    return function ? Value(recording.functions()[*function].name) : Value();
}

// One that is 0 in every row is left out.
template <class Row, class Get>
TextColumn numberColumn(const QString& title, std::span<const Row> rows, QString (*format)(std::uint64_t), Get get) {
    TextColumn column{title, Alignment::Right};
    const bool isUsed = std::ranges::any_of(rows, [&](const Row& row) { return std::invoke(get, row) > 0; });
    for (const Row& row : rows)
        column.cells.append(isUsed ? format(std::invoke(get, row)) : QString());
    return column;
}

}  // namespace

bool hasWaits(const Recording& recording) {
    return !recording.schedule().isEmpty() || recording.offCpuEvent();
}

QString howToRecordWaits() {
    return Tr::tr("It does not say when threads left their CPUs. Record it with “emberscope-cli record --question "
                  "waiting PROGRAM”, or add “--switch-events” to perf record.");
}

QString describeConcurrency(const Concurrency& concurrency) {
    //: On average, 0.3 of 5 threads were running.
    return Tr::tr("%1 of %2 running")
        .arg(formatDecimal(concurrency.running, concurrency.running < 0.095 ? 2 : 1), formatCount(concurrency.threads));
}

DataTable threadWaitData(const Recording& recording, std::span<const ThreadWaits> threads) {
    DataTable table{{"pid",
                     "tid",
                     "name",
                     "running_ns",
                     "blocked_ns",
                     "runnable_ns",
                     "sleeping_ns",
                     "uninterruptible_ns",
                     "preempted_ns",
                     "woken_ns",
                     "unknown_ns",
                     "lifetime_ns",
                     "voluntary_switches",
                     "forced_switches",
                     "migrations",
                     "wakeups",
                     "delays",
                     "delay_mean_ns",
                     "delay_p99_ns",
                     "delay_max_ns",
                     "delay_max_at_ns"},
                    {}};
    table.keys.insert(table.keys.end(), bucketKeys.begin(), bucketKeys.end());
    const bool knowsRunning = !recording.schedule().isEmpty() || recording.wallTimeEvent();
    table.rows.reserve(threads.size());
    for (const ThreadWaits& waits : threads) {
        const Thread& thread = recording.threads()[waits.thread];
        std::vector<Value>& row = table.rows.emplace_back(
            std::vector<Value>{std::int64_t{thread.pid}, std::int64_t{thread.tid}, thread.name});
        row.push_back(valueIf(knowsRunning, waits.in(Running)));
        for (const std::uint64_t number :
             {waits.blocked(), waits.runnable(), waits.in(Sleeping), waits.in(Uninterruptible), waits.in(Preempted),
              waits.in(Woken), waits.in(Unknown)})
            row.emplace_back(number);
        row.push_back(valueIf(knowsRunning, waits.lifetime()));
        for (const std::uint64_t count :
             {waits.voluntarySwitches, waits.forcedSwitches, waits.migrations, waits.wakeups, waits.delays.count})
            row.push_back(valueIf(!recording.schedule().isEmpty(), count));
        for (const Nanoseconds delay : {waits.delays.mean(), waits.delays.percentile99, waits.delays.longest})
            row.push_back(valueIf(waits.delays.count > 0, delay));
        row.push_back(waits.worstDelay ? Value(sinceStart(recording, spellOf(recording, *waits.worstDelay).start))
                                       : Value());
        row.insert(row.end(), waits.delays.histogram.begin(), waits.delays.histogram.end());
    }
    return table;
}

std::vector<TextColumn> threadWaitColumns(const Recording& recording, std::span<const ThreadWaits> threads) {
    const auto time = [&](const QString& title, auto get) { return numberColumn(title, threads, formatDuration, get); };
    const auto count = [&](const QString& title, auto get) { return numberColumn(title, threads, formatCount, get); };
    TextColumn names{Tr::tr("Thread")};
    for (const ThreadWaits& waits : threads)
        names.cells.append(threadTitle(recording.threads()[waits.thread]));
    return {time(Tr::tr("Running"), [](const ThreadWaits& waits) { return waits.in(Running); }),
            time(Tr::tr("Blocked"), &ThreadWaits::blocked),
            time(Tr::tr("Runnable"), &ThreadWaits::runnable),
            time(Tr::tr("Unknown"), [](const ThreadWaits& waits) { return waits.in(Unknown); }),
            count(Tr::tr("Voluntary"), &ThreadWaits::voluntarySwitches),
            count(Tr::tr("Forced"), &ThreadWaits::forcedSwitches),
            count(Tr::tr("Migrations"), &ThreadWaits::migrations),
            time(Tr::tr("Mean delay"), [](const ThreadWaits& waits) { return waits.delays.mean(); }),
            time(Tr::tr("99%"), [](const ThreadWaits& waits) { return waits.delays.percentile99; }),
            time(Tr::tr("Worst"), [](const ThreadWaits& waits) { return waits.delays.longest; }),
            names};
}

QString describeDelays(const Durations& delays) {
    if (delays.count == 0)
        return Tr::tr("No wait for a CPU was recorded.");
    return Tr::tr("Waits for a CPU: %1, mean %2, 99th percentile %3.")
        .arg(formatCount(delays.count), formatDuration(delays.mean()), formatDuration(delays.percentile99));
}

QString describeWorstDelay(const Recording& recording, SpellId delay) {
    const Spell& spell = spellOf(recording, delay);
    //: The worst: 12 ms, by worker (4021) at 1.250 s.
    return Tr::tr("The worst: %1, by %2 at %3.")
        .arg(formatDuration(spell.length()), threadTitle(recording.threads()[delay.thread]),
             formatMoment(sinceStart(recording, spell.start), 1'000'000));
}

std::optional<SpellId> worstDelayOf(std::span<const ThreadWaits> threads) {
    const auto worst =
        std::ranges::max_element(threads, {}, [](const ThreadWaits& waits) { return waits.delays.longest; });
    return worst == threads.end() ? std::nullopt : worst->worstDelay;
}

QString delayBucketLabel(std::size_t bucket) {
    constexpr std::array labels{"< 1 µs", "< 10 µs", "< 100 µs", "< 1 ms", "< 10 ms", "< 100 ms", "< 1 s", "≥ 1 s"};
    return labels.at(bucket);
}

DataTable delayHistogramData(const Durations& delays) {
    DataTable table{{"from_ns", "to_ns", "count"}, {}};
    table.rows.reserve(Durations::bucketCount);
    for (std::size_t bucket = 0; bucket < Durations::bucketCount; ++bucket) {
        table.rows.push_back({bucket == 0 ? 0 : Durations::endOfBucket(bucket - 1),
                              valueIf(bucket + 1 < Durations::bucketCount, Durations::endOfBucket(bucket)),
                              delays.histogram.at(bucket)});
    }
    return table;
}

std::vector<TextColumn> delayHistogramColumns(const Durations& delays) {
    constexpr std::uint64_t longestBar = 40;
    const std::uint64_t most = std::ranges::max(delays.histogram);
    std::vector<TextColumn> columns{{{}, Alignment::Right}, {{}, Alignment::Right}, {}};
    std::uint64_t passed = 0;
    for (std::size_t bucket = 0; bucket < Durations::bucketCount && passed < delays.count; ++bucket) {
        const std::uint64_t count = delays.histogram.at(bucket);
        passed += count;
        if (passed == 0)
            continue;
        columns[0].cells.append(delayBucketLabel(bucket));
        columns[1].cells.append(formatCount(count));
        columns[2].cells.append(QString(qsizetype(((count * longestBar) + most - 1) / most), u'█'));
    }
    return columns;
}

DataTable waitPlaceData(const Recording& recording, std::span<const WaitPlace> places) {
    constexpr std::array kindWords{"blocked", "preempted", "woken"};
    DataTable table{{"state", "function", "module", "file", "line", "calls", "estimated", "wait_ns",
                     "uninterruptible_ns", "then_runnable_ns", "waits", "longest_ns", "longest_tid", "longest_at_ns"},
                    {}};
    table.rows.reserve(places.size());
    for (const WaitPlace& place : places) {
        const auto& [function, line, callee] = place.site;
        const bool isTimed = place.count > 0;
        table.rows.push_back({std::string(kindWords.at(raw(place.kind))), nameValue(recording, function),
                              function ? Value(std::string(recording.moduleOf(*function).name())) : Value(),
                              valueIf(line.number > 0, line.file), valueIf(line.number > 0, std::uint64_t{line.number}),
                              nameValue(recording, callee), place.isEstimated, place.total, place.uninterruptible,
                              place.thenRunnable, valueIf(isTimed, place.count), valueIf(isTimed, place.longest),
                              valueIf(isTimed, std::int64_t{recording.threads()[place.longestThread].tid}),
                              valueIf(isTimed, sinceStart(recording, place.longestStart))});
    }
    return table;
}

std::vector<TextColumn> waitPlaceColumns(const Recording& recording, std::span<const WaitPlace> places,
                                         qsizetype nameLength) {
    const auto nameOrNone = [&](std::optional<FunctionId> function) {
        return function ? nameWithin(recording.functions()[*function].name, nameLength) : QString();
    };
    TextColumn kinds{Tr::tr("State")};
    TextColumn lines{Tr::tr("Line")};
    TextColumn functions{Tr::tr("Function")};
    TextColumn callees{Tr::tr("Calls")};
    for (const WaitPlace& place : places) {
        kinds.cells.append(waitKindTitle(place));
        lines.cells.append(waitLineLabel(recording, place));
        functions.cells.append(nameOrNone(place.site.function));
        callees.cells.append(nameOrNone(place.site.callee));
    }
    return {numberColumn(Tr::tr("Time"), places, formatDuration, &WaitPlace::total),
            numberColumn(Tr::tr("Waits"), places, formatCount, &WaitPlace::count),
            numberColumn(Tr::tr("Longest"), places, formatDuration, &WaitPlace::longest),
            numberColumn(Tr::tr("Then runnable"), places, formatDuration, &WaitPlace::thenRunnable),
            kinds,
            lines,
            functions,
            callees};
}

QString waitKindTitle(const WaitPlace& place) {
    if (place.kind == WaitPlace::Kind::Blocked)
        return place.uninterruptible > place.total / 2 ? Tr::tr("Uninterruptible") : Tr::tr("Blocked");
    return place.kind == WaitPlace::Kind::Preempted ? Tr::tr("Preempted") : Tr::tr("Woken");
}

QString waitLineLabel(const Recording& recording, const WaitPlace& place) {
    if (!place.site.function)
        return Tr::tr("no stack");
    if (place.isEstimated)
        return Tr::tr("≈ estimated");
    return place.site.line.number > 0 ? lineLabel(place.site.line)
                                      : moduleLabel(recording.moduleOf(*place.site.function));
}

}  // namespace ember
