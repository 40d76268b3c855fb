#include "core/features/waits/call_times.h"
#include "core/features/waits/locks.h"
#include "core/features/waits/pairing_notes.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"

namespace ember {
namespace {

constexpr std::uint64_t sleepOn = 128;  // FUTEX_WAIT_PRIVATE
constexpr std::uint64_t wakeOn = 129;
constexpr std::int64_t futexNumber = 202;

// Tracepoints whose fields are all 8 bytes long, in threads 10 and 11 of one process and 20 of another.
class Tracer {
public:
    explicit Tracer(const char* architecture = "x86_64") {
        measurements.origin.architecture = architecture;
        measurements.stacks.add({});
        for (const Pid tid : {10, 11, 20})
            measurements.threads.add({tid / 10 * 10, tid, "prog"});
    }

    Tracer& enter(Nanoseconds time, int thread, std::int64_t number, std::uint64_t word = 0, std::uint64_t op = 0) {
        return hit("raw_syscalls:sys_enter", {"id", "args"}, time, thread, {std::uint64_t(number), word, op});
    }
    Tracer& leave(Nanoseconds time, int thread, std::int64_t number, std::int64_t result = 0) {
        return hit("raw_syscalls:sys_exit", {"id", "ret"}, time, thread,
                   {std::uint64_t(number), std::uint64_t(result)});
    }
    Tracer& futex(TimeSpan span, int thread, std::uint64_t op, std::int64_t result = 0) {
        return enter(span.first, thread, futexNumber, 0x1000, op).leave(span.last, thread, futexNumber, result);
    }
    Tracer& block(const char* half, Nanoseconds time, std::string letters, std::uint64_t sector, std::uint64_t sectors,
                  std::int64_t error = 0) {
        letters.resize(8);
        return hit(std::string("block:block_rq_") + half, {"dev", "sector", "nr_sector", "bytes", "error", "rwbs"},
                   time, 0, {(8U << 20U) + 16, sector, sectors, sectors * 512, std::uint64_t(error)}, letters);
    }

    Recording build() const {
        Measurements sorted = measurements;
        for (Event& event : sorted.events)
            event.samples.sortByTime();
        return {std::move(sorted), {}};
    }

    Tracer& hit(const std::string& name, const std::vector<std::string>& fields, Nanoseconds time, int thread,
                const std::vector<std::uint64_t>& values, std::string_view text = {}) {
        if (std::ranges::count(measurements.events, name, &Event::name) == 0) {
            auto format = std::make_shared<TraceFormat>(TraceFormat{.order = std::endian::little});
            for (const std::string& field : fields) {
                const bool isArray = field == "args";
                format->fields.push_back({field, "long", isArray ? TraceField::Shape::Array : TraceField::Shape::Number,
                                          std::uint32_t(8 * format->fields.size()), isArray ? 16U : 8U, 8});
            }
            measurements.events.add({.name = name, .format = format});
        }
        SampleTable& samples = std::ranges::find(measurements.events, name, &Event::name)->samples;
        const std::string bytes = WireWriter().words(values).raw(text).bytes;
        samples.stack.push_back({});
        samples.thread.push_back(ThreadId(thread));
        samples.weight.push_back(1);
        samples.time.push_back(time);
        samples.payload.push_back(measurements.payloads.add(std::as_bytes(std::span(bytes))));
        return *this;
    }

    Measurements measurements;
};

using Numbers = std::vector<std::uint64_t>;

Numbers numbersOf(const Lock& lock) {
    return {lock.waits, lock.waited, lock.longest, lock.timeouts, lock.untimed};
}

QStringList callsOf(const Tracer& tracer, const Filter& filter = {}) {
    QStringList rows;
    for (const auto& [name, times] : systemCallTimes(tracer.build(), filter))
        rows << QString("%1: %2 in %3, %4 untimed, %5 failed")
                    .arg(name.c_str())
                    .arg(times.durations.count)
                    .arg(times.durations.total)
                    .arg(times.untimed)
                    .arg(times.errorCount());
    return rows;
}

}  // namespace

class PairingTest : public QObject {
    Q_OBJECT

private slots:
    void onlyCallsThatSleptAreWaits() {
        Tracer tracer;
        tracer.futex({100, 200}, 0, sleepOn).futex({300, 310}, 0, sleepOn, -EAGAIN);
        tracer.futex({400, 700}, 0, sleepOn, -ETIMEDOUT).enter(800, 0, futexNumber, 0x1000, sleepOn);
        tracer.futex({190, 195}, 1, wakeOn, 1).futex({250, 255}, 1, wakeOn, 0).futex({100, 150}, 2, sleepOn);
        const std::vector<Lock> locks = locksOf(tracer.build(), {});
        QCOMPARE(locks.size(), 2U);  // the same address, in two processes
        QCOMPARE(numbersOf(locks[0]), (Numbers{2, 400, 300, 1, 1}));
        QCOMPARE(locks[0].releasers.at(0).count, 1U);
        QCOMPARE(numbersOf(locks[1]), (Numbers{1, 50, 50, 0, 0}));
    }

    void aFilterCutsWaitsAndKeepsWhoReleased() {
        Tracer tracer;
        tracer.futex({100, 200}, 0, sleepOn).futex({400, 700}, 0, sleepOn).futex({800, 900}, 0, sleepOn);
        tracer.futex({190, 195}, 1, wakeOn, 1).futex({300, 350}, 1, sleepOn);
        const Lock lock = locksOf(tracer.build(), {.steps = {TimeRange{50, 400}, ByThread{{10}}}}).at(0);
        QCOMPARE(numbersOf(lock), (Numbers{2, 150, 100, 0, 0}));
        QCOMPARE(lock.releasers.size(), 1U);
    }

    void theScheduleShowsLossesAndCallsThatNeverSlept() {
        Tracer tracer;
        tracer.futex({100, 200}, 0, sleepOn).futex({300, 310}, 0, sleepOn).futex({400, 900}, 0, sleepOn);
        tracer.measurements.anomalies.count(Anomaly::LostSamples, 2);
        QVERIFY(pairingNote(tracer.build(), Paired::Locks).contains("lost"));

        using enum ThreadState;
        tracer.measurements.schedule.intervals.edit(ThreadId{}) = {{.start = 100, .end = 200, .state = Sleeping},
                                                                   {.start = 200, .end = 500, .state = Running},
                                                                   {.start = 500, .end = 800, .state = Unknown},
                                                                   {.start = 800, .end = 900, .state = Running}};
        QCOMPARE(numbersOf(locksOf(tracer.build(), {}).at(0)), (Numbers{1, 100, 100, 0, 1}));
        QCOMPARE(pairingNote(tracer.build(), Paired::Locks), "");
    }

    void halvesOfDifferentCallsAreNotJoined() {
        Tracer tracer;
        tracer.leave(100, 0, 0).enter(200, 0, 0).leave(230, 0, 0, -EINTR).enter(300, 0, 0).leave(900, 0, 1);
        tracer.enter(100, 1, 15).leave(105, 1, -1, -4).leave(50, 2, 56).enter(60, 2, 9999).leave(62, 2, 9999, -5000);
        QCOMPARE(callsOf(tracer),
                 (QStringList{"read: 1 in 30, 2 untimed, 1 failed", "rt_sigreturn: 1 in 5, 0 untimed, 0 failed",
                              "[syscall 9999]: 1 in 2, 0 untimed, 0 failed", "write: 0 in 0, 1 untimed, 0 failed"}));
        QCOMPARE(callsOf(tracer, {.steps = {TimeRange{140, 160}}}), QStringList{"read: 1 in 30, 0 untimed, 1 failed"});
    }

    void theKernelsCodesForARestartAreOneError() {
        Tracer tracer;
        tracer.futex({100, 200}, 0, sleepOn, -512).futex({300, 400}, 0, sleepOn, -516);
        const auto errors = systemCallTimes(tracer.build(), {}).at(0).times.errors;
        QCOMPARE(std::pair(errors.size(), errors.at(512)), std::pair(std::size_t{1}, std::uint64_t{2}));
    }

    void sampledTracepointsAreNotTimed() {
        Tracer tracer;
        tracer.enter(100, 0, 0).leave(900, 0, 0).measurements.events[EventId{}].samples.weight = {40};
        QCOMPARE(callsOf(tracer), QStringList{"read: 0 in 0, 1 untimed, 0 failed"});
        QVERIFY(pairingNote(tracer.build(), Paired::SystemCalls).contains("sampled"));
    }

    void numbersAreThoseOfTheRecordingsMachine() {
        const auto nameOn = [](const char* architecture) {
            return systemCallTimes(Tracer(architecture).enter(1, 0, 63).build(), {}).at(0).name;
        };
        QCOMPARE(nameOn("x86_64"), "uname");
        QCOMPARE(nameOn("aarch64"), "read");
        QCOMPARE(nameOn("i686"), "dup2");
        QCOMPARE(nameOn(""), "[syscall 63]");
    }

    void a32BitProgramHasItsOwnNumbers() {
        const auto callsOn = [](const char* architecture, std::int64_t number, std::int64_t result = 0) {
            Tracer tracer(architecture);
            tracer.measurements.threads[ThreadId{2}].is32Bit = true;
            return callsOf(tracer.enter(1, 2, number).leave(6, 2, number, result).enter(2, 0, 20).leave(3, 0, 20));
        };
        QCOMPARE(callsOn("x86_64", 20),
                 (QStringList{"getpid: 1 in 5, 0 untimed, 0 failed", "writev: 1 in 1, 0 untimed, 0 failed"}));
        QCOMPARE(callsOn("x86_64", 0x40000027).front(), "getpid: 1 in 5, 0 untimed, 0 failed");  // x32
        QCOMPARE(callsOn("aarch64", 3, 0xfffffff7).front(), "read: 1 in 5, 0 untimed, 1 failed");
    }

    void a32BitKernelHasLocks() {
        for (const char* architecture : {"i686", "armv7l"}) {
            Tracer tracer(architecture);
            tracer.enter(100, 0, 240, 0x1000, sleepOn).leave(150, 0, 240);
            tracer.enter(200, 0, 422, 0x1000, sleepOn).leave(300, 0, 422);
            QCOMPARE(numbersOf(locksOf(tracer.build(), {}).at(0)), (Numbers{2, 150, 100, 0, 0}));
        }
        Tracer named("armv7l");
        named.hit("syscalls:sys_enter_futex_time32", {"nr", "uaddr", "op"}, 100, 0, {240, 0x1000, sleepOn});
        named.hit("syscalls:sys_exit_futex_time32", {"nr", "ret"}, 170, 0, {240, 0});
        QCOMPARE(locksOf(named.build(), {}).at(0).waited, 70U);
    }

    void whatSpansAPauseIsTimedOnlyIfItsThreadSleptThrough() {
        Tracer tracer;
        tracer.futex({100, 900}, 0, sleepOn).futex({100, 800}, 2, sleepOn).futex({910, 920}, 0, sleepOn);
        tracer.block("issue", 100, "R", 64, 8).block("complete", 900, "R", 64, 8);
        tracer.measurements.origin.pauses = {{200, 700}};
        QCOMPARE(callsOf(tracer), QStringList{"futex: 1 in 10, 2 untimed, 0 failed"});
        QCOMPARE(blockTimes(tracer.build(), {}).at(0).times.untimed, 1U);

        using enum ThreadState;
        IntervalTable<StateInterval>& intervals = tracer.measurements.schedule.intervals;
        intervals.edit(ThreadId{0}) = {{.start = 100, .end = 200, .state = Sleeping},
                                       {.start = 200, .end = 700, .state = Unknown},
                                       {.start = 700, .end = 920, .state = Sleeping}};
        intervals.edit(ThreadId{2}) = {{.start = 100, .end = 800, .state = Sleeping}};
        QCOMPARE(callsOf(tracer), QStringList{"futex: 2 in 710, 1 untimed, 0 failed"});
    }

    void blockRequestsArePairedBySector() {
        Tracer tracer;
        tracer.block("issue", 100, "RA", 64, 8).block("issue", 110, "R", 800, 16).block("issue", 120, "FWS", 64, 8);
        tracer.block("complete", 130, "R", 800, 8).block("complete", 150, "R", 808, 8);
        tracer.block("complete", 200, "RA", 64, 8, -EIO).block("complete", 210, "W", 5000, 8);
        tracer.block("issue", 300, "FF", 0, 0).block("complete", 320, "FF", UINT64_MAX, 0);
        std::vector<Numbers> rows;
        for (const BlockTimes& row : blockTimes(tracer.build(), {}))
            rows.push_back({row.major, row.minor, raw(row.operation), row.bytes, row.times.durations.count,
                            row.times.durations.total, row.times.untimed, row.times.errors.count(EIO)});
        const std::vector<Numbers> expected{
            {8, 16, 0, 12288, 2, 140, 0, 1}, {8, 16, 2, 0, 1, 20, 0, 0}, {8, 16, 1, 4096, 0, 0, 1, 0}};
        QCOMPARE(rows, expected);
    }
};

EMBER_TEST(PairingTest)

}  // namespace ember

#include "pairing_test.moc"
