#include "core/features/waits/thread_waits.h"
#include "core/ingest/schedule/state_intervals.h"
#include "core/query/filter/default_event.h"
#include "core/query/filter/selection.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QRegularExpression>

#include <random>

namespace ember {
namespace {

using enum ThreadState;
using Kind = SchedMark::Kind;

constexpr Nanoseconds ms = 1'000'000;

// A life of whole intervals on one CPU, and the marks that a kernel would leave of it.
struct RandomLife {
    explicit RandomLife(std::mt19937& random) {
        const auto live = [&](Kind kind, ThreadState state) {
            marks.push_back({.time = end, .cpu = 0, .kind = kind, .next = state});
            intervals.push_back({.start = end, .end = end + 1 + (random() % (3 * ms)), .state = state});
            end = intervals.back().end;
        };
        live(Kind::Born, Woken);
        for (int turn = 0; turn < 60; ++turn) {
            live(Kind::SwitchedIn, Running);
            live(Kind::SwitchedOut, std::array{Preempted, Sleeping, Uninterruptible}.at(random() % 3));
            if (isBlocked(intervals.back().state))
                live(Kind::Woken, Woken);
        }
        live(Kind::SwitchedIn, Running);
        marks.push_back({.time = end, .kind = Kind::Exited});
    }

    bool agreesWith(const StateInterval& told) const {
        const auto real = std::ranges::upper_bound(intervals, told.start, {}, &StateInterval::end);
        return told.state == Unknown || (real->state == told.state && told.end <= real->end);
    }

    std::vector<StateInterval> intervals;
    std::vector<SchedMark> marks;
    Nanoseconds end = ms;
};

bool isGapless(const std::vector<StateInterval>& intervals) {
    return std::ranges::adjacent_find(intervals, [](const StateInterval& one, const StateInterval& next) {
               return one.end != next.start;
           }) == intervals.end();
}

QString briefOf(const std::vector<SchedMark>& marks) {
    QStringList words;
    for (const StateInterval& interval : intervalsOf(marks, {}, {0, 100 * ms}))
        words << QString("RPWSD?"[raw(interval.state)]) + QString::number(double(interval.length()) / ms);
    return words.join(' ');
}

// It runs from 0 to 20 ms, sleeps until 70, runs until 80, is preempted until 90, and runs until 100.
PerfDataBuilder switchingProgram(const TestEvent& event = {.name = "cpu-clock", .type = EventType::Software}) {
    constexpr Nanoseconds start = 1000 * ms;
    PerfDataBuilder file;
    file.event(event).map({"/a", 0x1000});
    for (const auto& [time, misc] : {std::pair{0, 0}, {20, 0x2000}, {70, 0}, {80, 0x6000}, {90, 0}, {100, 0x2000}})
        file.kernelRecord(RecordType::Switch, misc, "", start + (time * ms));
    for (const auto& [time, ip] : {std::pair{10, 0x1010}, {19, 0x1020}, {79, 0x1030}, {99, 0x1030}})
        file.sample({.ip = std::uint64_t(ip), .time = start + (time * ms), .period = 10 * ms});
    return file;
}

}  // namespace

class ScheduleTest : public QObject {
    Q_OBJECT

private slots:
    void statesAddUpToTheLifetimeAndNoTimeIsInventedWhenRecordsAreLost() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            const RandomLife life(random);
            std::vector<SchedMark> marks = life.marks;
            std::vector<LostRange> losses;
            for (unsigned left = seed % 4; left > 0; --left) {
                const auto first = marks.begin() + 1 + std::ptrdiff_t(random() % (marks.size() - 10));
                const auto end = first + 1 + std::ptrdiff_t(random() % 7);
                losses.push_back({first[-1].time, end->time, 0});
                marks.erase(first, end);
            }
            const std::vector<StateInterval> intervals = intervalsOf(marks, losses, {0, life.end + ms});
            QVERIFY(isGapless(intervals) && intervals.front().start == ms && intervals.back().end == life.end);
            QVERIFY2(std::ranges::all_of(intervals,
                                         [&](const StateInterval& interval) { return life.agreesWith(interval); }),
                     qPrintable(QString::number(seed)));
            QCOMPARE(std::ranges::count(intervals, Unknown, &StateInterval::state) == 0, losses.empty());

            const std::vector<StateInterval> unwarned = intervalsOf(marks, {}, {0, life.end + ms});
            QVERIFY(isGapless(unwarned) && unwarned.front().start == ms && unwarned.back().end == life.end);
        }
    }

    void openEndsAndMarksThatDoNotFitAreUnknown() {
        const auto out = [](Nanoseconds time) {
            return SchedMark{.time = time * ms, .kind = Kind::SwitchedOut, .next = Sleeping};
        };
        const auto mark = [](Nanoseconds time, Kind kind) { return SchedMark{.time = time * ms, .kind = kind}; };
        QCOMPARE(briefOf({out(10), mark(30, Kind::SwitchedIn), out(40)}), "?10 S20 R10 ?60");
        QCOMPARE(briefOf({out(10), out(30), mark(35, Kind::Woken), mark(40, Kind::SwitchedIn), mark(50, Kind::Exited)}),
                 "?10 ?20 S5 W5 R10");
        QCOMPARE(briefOf({out(10), mark(30, Kind::Seen), mark(50, Kind::Exited)}), "?10 ?20 R20");
        QCOMPARE(briefOf({mark(10, Kind::SwitchedIn), mark(20, Kind::Seen), mark(70, Kind::Seen)}), "?10 R60 ?30");
    }

    void aProgramThatNeverLeavesItsCpuHasWallTime() {
        PerfDataBuilder file;
        file.event({.name = "cpu-clock",
                    .flags = bitsOf(AttrFlag::SampleIdAll, AttrFlag::ContextSwitch),
                    .type = EventType::Software});
        file.map({"/a", 0x1000}).sample({.ip = 0x1010, .time = 1000 * ms}).sample({.ip = 0x1010, .time = 1005 * ms});
        const Recording recording = loadBytes(file.file());
        QCOMPARE(foldedOf(recording, recording.wallTimeEvent().value()), QStringList{":100;[a+0x10] 5000000"});
    }

    void withoutSwitchesOrSamplesOfTimeNothingIsSaidOfRunning() {
        const std::uint64_t flags = bitsOf(AttrFlag::SampleIdAll, AttrFlag::ContextSwitch);
        PerfDataBuilder faults;
        faults.event({.name = "page-faults", .flags = flags, .type = EventType::Software, .config = 2});
        QVERIFY(loadBytes(faults.sample({.time = ms}).sample({.time = 9 * ms}).file()).schedule().isEmpty());

        PerfDataBuilder brief;
        brief.event({.flags = flags}).name(100, 100, "true", true);
        brief.kernelRecord(RecordType::Exit, 0, brief.writer().u32(100).u32(1).u32(100).u32(1).u64(ms).bytes, ms);
        const Recording recording = loadBytes(brief.file());
        QVERIFY(recording.wallTimeEvent());
        QCOMPARE(defaultEvent(recording), EventId{0});
    }

    void aSwitchThatIsToldTwiceCountsOnce() {
        QCOMPARE(briefOf({{.time = 0, .kind = Kind::SwitchedIn, .isFromSample = true},
                          {.time = 900, .kind = Kind::SwitchedIn},
                          {.time = 10 * ms, .kind = Kind::SwitchedOut, .next = Uninterruptible, .isFromSample = true},
                          {.time = (10 * ms) + 900, .kind = Kind::SwitchedOut, .next = Sleeping},
                          {.time = 30 * ms, .kind = Kind::SwitchedIn},
                          {.time = 40 * ms, .kind = Kind::Exited}}),
                 "R10 D20 R10");
    }

    void switchRecordsAloneGiveWallTimeWithEstimatedStacks() {
        const Recording recording = loadBytes(switchingProgram().file());
        QCOMPARE(foldedOf(recording, *recording.wallTimeEvent()),
                 (QStringList{":100;[a+0x10] 10000000", ":100;[a+0x20] 9000000",
                              ":100;[a+0x20];[near here];[sleeping] 50000000", ":100;[a+0x30] 21000000",
                              ":100;[a+0x30];[near here];[preempted] 10000000"}));
        const ThreadWaits waits = waitsByThread(recording, {}).at(0);
        QCOMPARE(
            std::tuple(waits.lifetime(), waits.voluntarySwitches, waits.involuntarySwitches, waits.latencies.longest),
            std::tuple(100 * ms, 1U, 1U, 10 * ms));
        QCOMPARE(concurrencyOf(recording, {})->running, 0.4);
    }

    void aRangeOfTimeCutsTheWaitsThatItMeets() {
        const Recording recording = loadBytes(switchingProgram().file());
        const Filter filter{*recording.offCpuEvent(), {TimeRange{60 * ms, 83 * ms}}};
        const Selection selection = selectSamples(recording, filter, CallTree(recording));
        QCOMPARE(selection.rows.size(), 2U);
        QCOMPARE(selection.samples->weight[selection.rows[0]] + selection.samples->weight[selection.rows[1]], 13 * ms);
        const ThreadWaits waits = waitsByThread(recording, filter).at(0);
        QCOMPARE(std::tuple(waits.blocked(), waits.in(Running), waits.runnable()),
                 std::tuple(10 * ms, 10 * ms, 3 * ms));
    }

    void aLossInTheFileMakesTheTimeUnknown() {
        PerfDataBuilder file = switchingProgram();
        const Recording recording =
            loadBytes(file.kernelRecord(RecordType::Lost, 0, file.writer().u64(0).u64(2).bytes, 1070 * ms).file());
        const ThreadWaits waits = waitsByThread(recording, {}).at(0);
        QCOMPARE(std::tuple(waits.blocked(), waits.in(Unknown), waits.lifetime()), std::tuple(0U, 70 * ms, 100 * ms));
    }

    void onlyPerfsOwnDelayMovesTheStart() {
        for (const auto& [word, start] : {std::pair{"-D10", 1010 * ms}, {"-Dname=value", 1000 * ms}}) {
            PerfDataBuilder file = switchingProgram();
            const std::string text = file.writer().padded(word).bytes;
            file.feature(11, file.writer().u32(1).u32(text.size()).raw(text).bytes);
            QCOMPARE(loadBytes(file.file()).timeSpan()->first, start);
        }
    }

    void cyclesOfOneCoreTypeGiveRunningTimeItsStacks() {
        const Recording recording = loadBytes(switchingProgram({"cpu_core/cycles/"}).file());
        QVERIFY(!foldedOf(recording, *recording.wallTimeEvent()).filter("[a+0x20];[near here]").isEmpty());
    }

    void userAndKernelClocksShareTheRunningTimeByWeight() {
        const auto clock = [](const char* name, std::uint64_t flags) {
            return TestEvent{.name = name,
                             .flags = flags | bitsOf(AttrFlag::SampleIdAll, AttrFlag::ContextSwitch),
                             .type = EventType::Software};
        };
        PerfDataBuilder file;
        file.event(clock("software/cpu-clock/k", bitsOf(AttrFlag::ExcludeUser)));
        file.event(clock("mine", bitsOf(AttrFlag::ExcludeKernel)));
        file.event(clock("task-clock:u", bitsOf(AttrFlag::ExcludeKernel))).map({"/a", 0x1000});
        file.kernelRecord(RecordType::Switch, 0, "", 1000 * ms);
        for (Nanoseconds time = 1010 * ms; time <= 1720 * ms; time += 10 * ms) {
            file.sample({.ip = 0x1010, .time = time - (5 * ms), .event = 0, .period = ms});
            file.sample({.ip = 0x1030, .time = time - ms, .event = 2, .period = 9 * ms});
            file.sample({.ip = 0x1020, .time = time, .event = 1, .period = 9 * ms});
        }
        const Recording recording = loadBytes(file.file());
        const QStringList lines = foldedOf(recording, recording.wallTimeEvent().value());
        QCOMPARE(lines.size(), 2);
        const double kernelTime = lines[0].section(' ', -1).toDouble();
        QCOMPARE(kernelTime + lines[1].section(' ', -1).toDouble(), 720.0 * ms);
        QVERIFY2(std::abs(kernelTime - (72.0 * ms)) < 5.0 * ms, qPrintable(lines.join('\n')));
    }

    void aPauseIsUnknownTimeUnlessOneWaitLastsThroughIt() {
        const std::vector<StateInterval> intervals{{.start = 0, .end = 20, .state = Running},
                                                   {.start = 20, .end = 30, .state = Sleeping},
                                                   {.start = 30, .end = 50, .state = Running},
                                                   {.start = 50, .end = 90, .state = Sleeping}};
        QStringList words;
        for (const StateInterval& interval : withoutPauses(intervals, std::array{TimeSpan{10, 35}, TimeSpan{60, 70}}))
            words << QString("RPWSD?"[raw(interval.state)]) + QString::number(interval.length());
        QCOMPARE(words.join(' '), "R10 ?25 R15 S40");
    }

    void offCpuSamplesWithTheirContentInRawDataAreRead() {
        using enum SampleField;
        PerfDataBuilder file;
        file.event({.name = "offcpu-time",
                    .fields = bitsOf(Identifier, Ip, Tid, Time, Period, Raw),
                    .type = EventType::Software,
                    .config = 10});
        file.map({"/a", 0x1000}).name(100, 101, "aide");
        const auto add = [&](CpuMode mode, Nanoseconds time, std::uint64_t task, Weight length) {
            const WireWriter payload =
                file.writer().words({task, length, 3, raw(CallChainContext::User), 0x1010, 0x1021, 0});
            WireWriter body = file.writer().words({11, 0, 0, time, 0});
            file.record(RecordType::Sample, raw(mode),
                        body.u32(payload.bytes.size() + 4).raw(payload.bytes).u32(0).bytes);
        };
        add(CpuMode::Kernel, 5000 * ms, (100ULL << 32U) | 101U, 2000 * ms);  // as perf 6.16 swaps the ids
        add(CpuMode::Kernel, 6000 * ms, (101ULL << 32U) | 100U, 700 * ms);
        add(CpuMode::User, UINT64_MAX - 9, (101ULL << 32U) | 100U, 30 * ms);
        const Recording recording = loadBytes(file.file());
        QCOMPARE(foldedOf(recording, recording.offCpuEvent().value()),
                 QStringList{"aide;[a+0x20];[a+0x10];[sleeping] 2730000000"});
    }

    void perfsOwnOffCpuTotalsGiveBothEvents() {
        const Recording recording =
            loadBytes(PerfDataBuilder()
                          .event({.name = "cpu-clock", .type = EventType::Software})
                          .event({.name = "offcpu-time", .type = EventType::Software, .config = 10})
                          .map({"/a", 0x1000})
                          .sample({.ip = 0x1010, .time = 5000, .period = 30})
                          .sample({.ip = 0x1020, .time = UINT64_MAX - 9, .event = 1, .period = 700})
                          .file());
        QCOMPARE(foldedOf(recording, *recording.wallTimeEvent()),
                 (QStringList{":100;[a+0x10] 30", ":100;[a+0x20];[sleeping] 700"}));
        QCOMPARE(recording.timeSpan()->last, 5000U);
        const ThreadWaits waits = waitsByThread(recording, {}).at(0);
        QCOMPARE(std::tuple(waits.in(Running), waits.blocked()), std::tuple(30U, 700U));
        QVERIFY(waitsByThread(recording, Filter().with(TimeRange{0, 10})).empty());
    }

    void aSleepIsFoundHoweverItWasRecorded_data() {
        QTest::addColumn<QString>("command");
        const QString events = " -e sched:sched_switch -e sched:sched_waking ";
        QTest::newRow("the whole system") << "perf record -q -a -m 8M" + events + "-o perf.data";
        QTest::newRow("one process") << "perf record -q --switch-events" + events + "-o perf.data";
        QTest::newRow("a pipe") << "perf record -q -a -m 8M" + events + "-o - >perf.data";
        QTest::newRow("a container") << "unshare -pf --mount-proc perf record -q -a -m 8M" + events + "-o perf.data";
        QTest::newRow("switches only") << "perf record -q --switch-events -e cpu-clock:u -o perf.data";
    }
    void aSleepIsFoundHoweverItWasRecorded() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        QFETCH(const QString, command);
        const Recording recording =
            Workshop("cp /bin/sleep napper; " + command + " -N --no-bpf-event ./napper 0.3").load();
        const std::vector<ThreadWaits> all = waitsByThread(recording, Filter().with(ByThreadName{{"napper"}}));
        QCOMPARE(all.size(), 1U);
        QVERIFY2(all[0].in(Sleeping) >= 250 * ms && all[0].in(Sleeping) <= all[0].lifetime(),
                 qPrintable(QString::number(all[0].in(Sleeping))));
    }

    // timehist leaves out the wait after a preemption, and rounds each line down to a microsecond.
    void switchesAndLatenciesAreThoseOfPerfSchedTimehist() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop(
            "perf record -q -N --no-bpf-event -a -m 8M -e sched:sched_switch -e sched:sched_waking -o perf.data "
            "sh -c 'echo $$ >pid; for turn in $(seq 30); do sleep 0.002; done'");
        const QString pid = QString::fromStdString(shop.run("cat pid")).trimmed();
        const QRegularExpression line(R"(\[)" + pid + R"(\] +[\d.]+ +([\d.]+) +[\d.]+)");
        std::uint64_t switches = 0;
        double delayed = 0;
        for (const QRegularExpressionMatch& match :
             line.globalMatch(QString::fromStdString(shop.run("perf sched timehist -i perf.data")))) {
            ++switches;
            delayed += match.captured(1).toDouble();
        }
        const ThreadWaits waits = waitsByThread(shop.load(), Filter().with(ByThread{{pid.toInt()}})).at(0);
        QVERIFY(switches > 30);
        const QString both = QString("%1 %2 %3 %4")
                                 .arg(switches)
                                 .arg(waits.voluntarySwitches + waits.involuntarySwitches)
                                 .arg(delayed)
                                 .arg(double(waits.in(Woken)) / ms);
        QVERIFY2(std::abs(std::int64_t(switches) - std::int64_t(waits.voluntarySwitches + waits.involuntarySwitches)) <=
                     2,
                 qPrintable(both));
        QVERIFY2(std::abs(double(waits.in(Woken)) / ms - delayed) < 0.2 + (0.1 * delayed), qPrintable(both));
    }
};

EMBER_TEST(ScheduleTest)

}  // namespace ember

#include "schedule_test.moc"
