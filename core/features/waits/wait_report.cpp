#include "core/features/waits/wait_report.h"

#include "core/features/source/code_text.h"
#include "core/features/waits/spell_text.h"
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

QString noteOnTime(const QString& sentence, Nanoseconds time) {
    return time == 0 ? QString() : sentence.arg(formatDuration(time));
}

QString describeStates(const ThreadWaits& waits) {
    QStringList lines;
    for (std::size_t state = 0; state < threadStateCount; ++state) {
        if (const Nanoseconds time = waits.inState.at(state); time > 0)
            lines << Tr::tr("%1: %2 (%3)")
                         .arg(spellStateName(ThreadState(state)), formatDuration(time),
                              formatPercent(time, waits.lifetime()));
    }
    return lines.join('\n');
}

void addStateTimes(ColumnTable& table, bool knowsRunning) {
    const auto of = table.getters<ThreadWaits>();
    const auto in = [&](ThreadState state) {
        return of([state](const ThreadWaits& waits) { return waits.in(state); });
    };
    const auto time = [&](const char* key, const QString& title, const Getter<Nanoseconds>& get) -> TableColumn& {
        return table.number(key, title, get, formatDuration).hiddenIfZero().withTooltip(of(describeStates));
    };
    const auto isKnown = [knowsRunning](std::size_t) { return knowsRunning; };
    time("running_ns", Tr::tr("Running"), in(Running)).explained(Tr::tr("The time on a CPU")).nullUnless(isKnown);
    time("blocked_ns", Tr::tr("Blocked"), of(&ThreadWaits::blocked))
        .explained(Tr::tr("The time spent waiting for something to happen, such as a lock, a timer or a disk"));
    time("runnable_ns", Tr::tr("Runnable"), of(&ThreadWaits::runnable))
        .explained(Tr::tr("The time in which it could have run, but had no CPU"));
    table.field("sleeping_ns", in(Sleeping));
    table.field("uninterruptible_ns", in(Uninterruptible));
    table.field("preempted_ns", in(Preempted));
    table.field("woken_ns", in(Woken));
    TableColumn& unknown =
        time("unknown_ns", Tr::tr("Unknown"), in(Unknown))
            .explained(Tr::tr("The time before its first record, after its last, and where records were lost"));
    if (table.style().isForWindow)  // nearly every thread has a little
        unknown.hiddenUnless(of([](const ThreadWaits& waits) { return waits.in(Unknown) > waits.lifetime() / 100; }));
    // The GUI paints a bar in these cells.
    table.number("lifetime_ns", Tr::tr("States"), of(&ThreadWaits::lifetime), [](std::uint64_t) { return QString(); })
        .explained(Tr::tr("How its life in the recording divides. It sorts by the length of that life."))
        .withTooltip(of(describeStates))
        .nullUnless(isKnown)
        .shownIf(table.style().isForWindow)
        .alignment = Alignment::Left;
}

void addSwitchCounts(ColumnTable& table, bool hasSchedule) {
    const auto of = table.getters<ThreadWaits>();
    const auto isKnown = [hasSchedule](std::size_t) { return hasSchedule; };
    const auto count = [&](const char* key, const QString& title, std::uint64_t ThreadWaits::* member) -> TableColumn& {
        return table.number(key, title, of(member), formatCount).hiddenIfZero().nullUnless(isKnown);
    };
    count("voluntary_switches", Tr::tr("Voluntary"), &ThreadWaits::voluntarySwitches)
        .explained(Tr::tr("How often it gave its CPU up to wait"));
    count("forced_switches", Tr::tr("Forced"), &ThreadWaits::forcedSwitches)
        .explained(Tr::tr("How often its CPU was taken from it"));
    count("migrations", Tr::tr("Migrations"), &ThreadWaits::migrations)
        .explained(Tr::tr("How often it went on running on another CPU"));
    table.field("wakeups", of(&ThreadWaits::wakeups)).nullUnless(isKnown);
    table.field("delays", of([](const ThreadWaits& waits) { return waits.delays.count; })).nullUnless(isKnown);
}

void addDelays(ColumnTable& table, const Recording& recording) {
    const auto of = table.getters<ThreadWaits>();
    const auto hasDelays = of([](const ThreadWaits& waits) { return waits.delays.count > 0; });
    const auto delay = [&](const char* key, const QString& title, auto read) -> TableColumn& {
        const auto get = of([read](const ThreadWaits& waits) { return std::invoke(read, waits.delays); });
        TableColumn& column = table.number(key, title, get, formatDuration).nullUnless(hasDelays);
        return (table.style().isForWindow ? column.blankUnless(hasDelays) : column).hiddenIfZero();
    };
    delay("delay_mean_ns", Tr::tr("Mean delay"), &Durations::mean)
        .explained(Tr::tr("The mean length of its waits for a CPU"));
    delay("delay_p99_ns", Tr::tr("99%"), &Durations::percentile99)
        .explained(Tr::tr("99 of 100 waits for a CPU were no longer than this"));
    delay("delay_max_ns", Tr::tr("Worst"), &Durations::longest)
        .explained(Tr::tr("Its longest wait for a CPU. A double click shows it on the timeline."));
    table.field("delay_max_at_ns", of([&recording](const ThreadWaits& waits) {
                    return waits.worstDelay ? Value(sinceStart(recording, spellOf(recording, *waits.worstDelay).start))
                                            : Value();
                }));
    for (std::size_t bucket = 0; bucket < bucketKeys.size(); ++bucket)
        table.field(bucketKeys.at(bucket),
                    of([bucket](const ThreadWaits& waits) { return waits.delays.histogram.at(bucket); }));
}

void addWaitSite(ColumnTable& table, const Recording& recording) {
    const auto of = table.getters<WaitPlace>();
    const auto addFunction = [&](const char* key, const QString& title, std::optional<FunctionId> WaitSite::* part,
                                 qsizetype length) -> TableColumn& {
        const auto ofFunction = [&](auto read) {
            return of([&recording, part, read](const WaitPlace& place) {
                const std::optional<FunctionId> id = place.site.*part;
                return id ? read(recording.functions()[*id]) : decltype(read(Function()))();
            });
        };
        return table
            .label(key, title, ofFunction([length](const Function& named) { return nameWithin(named.name, length); }))
            .withValue(ofFunction([](const Function& named) { return Value(named.name); }))
            .withTooltip(ofFunction([](const Function& named) { return printable(named.fullName()); }));
    };
    const TableStyle& style = table.style();
    const auto hasLine = of([](const WaitPlace& place) { return place.site.line.number > 0; });
    addFunction("function", Tr::tr("Function"), &WaitSite::function, style.nameLength)
        .explained(Tr::tr("The innermost function of your own code, or else of a library"))
        .withFunctionName(of([](const WaitPlace& place) { return place.site.function; }))
        .stretched();
    table.field("module", of([&recording](const WaitPlace& place) {
                    return place.site.function ? toValue(recording.moduleOf(*place.site.function).name()) : Value();
                }));
    table.field("file", of([](const WaitPlace& place) { return place.site.line.file; })).nullUnless(hasLine);
    table
        .label("line", Tr::tr("Line"),
               of([&recording](const WaitPlace& place) { return waitLineLabel(recording, place); }))
        .withValue(of([](const WaitPlace& place) { return place.site.line.number; }))
        .nullUnless(hasLine)
        .sortedBy(of([](const WaitPlace& place) {
            return SortKey{printable(place.site.line.file), double(place.site.line.number)};
        }))
        .withTooltip(of([](const WaitPlace& place) {
            return place.isEstimated ? Tr::tr("The nearest sample was in this function.")
                                     : printable(place.site.line.file);
        }))
        .atMostLetters(14);
    addFunction("calls", Tr::tr("Calls"), &WaitSite::callee, style.isForWindow ? 32 : style.nameLength)
        .explained(Tr::tr("What this line had called when the thread left its CPU"))
        .hiddenIfBlank()
        .atMostLetters(18);
}

}  // namespace

bool hasWaits(const Recording& recording) {
    return !recording.schedule().isEmpty() || recording.offCpuEvent();
}

QString describeConcurrency(const Concurrency& concurrency) {
    //: On average, 0.3 of 5 threads were running.
    return Tr::tr("%1 of %2 running")
        .arg(formatDecimal(concurrency.running, concurrency.running < 0.095 ? 2 : 1), formatCount(concurrency.threads));
}

ColumnTable threadWaitTable(const Recording& recording, std::vector<ThreadWaits> threads, TableStyle style) {
    ColumnTable table(style);
    const auto ofRow = table.setRows(std::move(threads));
    const auto of = [&](auto read) {
        return ofRow([&recording, read](const ThreadWaits& waits) {
            return std::invoke(read, recording.threads()[waits.thread]);
        });
    };
    const auto title = of([](const Thread& thread) { return threadTitle(thread); });
    table.field("pid", of(&Thread::pid));
    table.field("tid", of(&Thread::tid));
    table.label("name", Tr::tr("Thread"), title)
        .withValue(of(&Thread::name))
        .sortedBy(
            of([](const Thread& thread) { return SortKey{printable(thread.name).toCaseFolded(), double(thread.tid)}; }))
        .withTooltip(title)
        .atMostLetters(16);
    const bool hasSchedule = !recording.schedule().isEmpty();
    addStateTimes(table, hasSchedule || recording.wallTimeEvent());
    addSwitchCounts(table, hasSchedule);
    addDelays(table, recording);
    if (style.isForWindow)
        table.arrange({"name", "lifetime_ns", "*"});
    else
        table.arrange({"*", "name"});
    return table;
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

ColumnTable waitPlaceTable(const Recording& recording, std::vector<WaitPlace> places, TableStyle style) {
    constexpr std::array kindWords{"blocked", "preempted", "woken"};
    ColumnTable table(style);
    const auto of = table.setRows(std::move(places));
    table.setSections(of([](const WaitPlace& place) { return int(place.kind); }));
    table.label("state", Tr::tr("State"), of(waitKindTitle))
        .withValue(of([kindWords](const WaitPlace& place) { return kindWords.at(raw(place.kind)); }))
        .sortedBy(of([](const WaitPlace& place) { return SortKey{{}, double(place.uninterruptible)}; }))
        .explained(Tr::tr("A blocked thread waits for something to happen. A preempted one only lacks a CPU."))
        .withTooltip(of([](const WaitPlace& place) {
            return noteOnTime(Tr::tr("%1 of it was uninterruptible, as for a disk."), place.uninterruptible);
        }));
    addWaitSite(table, recording);
    table.field("estimated", of(&WaitPlace::isEstimated));

    const auto isTimed = of([](const WaitPlace& place) { return place.count > 0; });
    const Nanoseconds offCpu = table.sum(of([](const WaitPlace& place) { return place.total + place.thenRunnable; }));
    table.number("wait_ns", Tr::tr("Time"), of(&WaitPlace::total), formatDuration)
        .explained(Tr::tr("The time that threads waited here, and its share of all off-CPU time"))
        .withShareOf(offCpu)
        .withTooltip(of([](const WaitPlace& place) {
            return noteOnTime(Tr::tr("Once woken, the threads waited another %1 for a CPU."), place.thenRunnable);
        }))
        .hiddenIfZero();
    table.field("uninterruptible_ns", of(&WaitPlace::uninterruptible));
    table.number("then_runnable_ns", Tr::tr("Then runnable"), of(&WaitPlace::thenRunnable), formatDuration)
        .hiddenIfZero()
        .shownIf(!style.isForWindow);
    table.number("waits", Tr::tr("Waits"), of(&WaitPlace::count), formatCount)
        .explained(Tr::tr("How often a thread waited here"))
        .hiddenIfZero()
        .nullUnless(isTimed);
    table.number("longest_ns", Tr::tr("Longest"), of(&WaitPlace::longest), formatDuration)
        .explained(Tr::tr("The longest of these waits"))
        .hiddenIfZero()
        .nullUnless(isTimed);
    table
        .field("longest_tid",
               of([&recording](const WaitPlace& place) { return recording.threads()[place.longestThread].tid; }))
        .nullUnless(isTimed);
    table
        .field("longest_at_ns",
               of([&recording](const WaitPlace& place) { return sinceStart(recording, place.longestStart); }))
        .nullUnless(isTimed);
    if (style.isForWindow)
        table.arrange({"*", "state", "function", "line", "calls"});
    else
        table.arrange({"*", "then_runnable_ns", "state", "line", "function", "calls"});
    return table;
}

}  // namespace ember
