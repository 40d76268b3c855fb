#include "core/features/waits/call_times.h"
#include "core/features/waits/locks.h"
#include "core/features/waits/pairing_notes.h"
#include "core/query/filter/default_event.h"
#include "core/syscalls/system_calls.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/ssh_server.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {
namespace {

CallTimes timesOfCall(const Recording& recording, const std::string& name) {
    const std::vector<SystemCallTimes> rows = systemCallTimes(recording, {});
    const auto found = std::ranges::find(rows, name, &SystemCallTimes::name);
    return found == rows.end() ? CallTimes() : found->times;
}

// Whether it could be built and run, which takes x86 and a kernel with 32-bit calls.
bool buildCompatProgram(const Workshop& shop, const QString& options) {
    return shop.run("gcc -O1 -static -nostdlib -fno-pie -fno-stack-protector $programs/compat.c -o compat " + options +
                    " && ./compat && echo works || true") == "works\n";
}

}  // namespace

class RealCallsTest : public QObject {
    Q_OBJECT

private slots:
    void callsKeepTheirNamesThroughExecsBetween64And32Bits() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop("");
        if (!buildCompatProgram(shop, "-m32 -DTHEN_EXEC"))
            QSKIP("The kernel forbids i386 programs.");
        shop.run("$cli record --question syscalls env ./compat; $cli export --format ember -o saved.ember");
        for (const char* file : {"perf.data", "saved.ember"}) {
            const Recording recording = loadFile(shop.path(file));
            QCOMPARE(timesOfCall(recording, "getpid").durations.count, 50U);
            QCOMPARE(timesOfCall(recording, "writev").count(), 0U);
            QCOMPARE(timesOfCall(recording, "execve").durations.count, 2U);
            QCOMPARE(timesOfCall(recording, "exit_group").count(), 1U);
            QCOMPARE(locksOf(recording, {}).at(0).variable, "word");
        }
    }

    void aProgramOf64BitsCanMake32BitCalls() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop("");
        if (!buildCompatProgram(shop, {}))
            QSKIP("The kernel forbids i386 programs.");
        shop.run("$cli record --question syscalls ./compat");
        QCOMPARE(timesOfCall(shop.load(), "getpid").durations.count, 50U);
    }

    void theLocksOfA32BitProgramAreRecordedOrSaidToBeMissing() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop("");
        if (!buildCompatProgram(shop, "-m32"))
            QSKIP("The kernel forbids i386 programs.");
        shop.run("$cli record --question waiting ./compat");
        QCOMPARE(locksOf(shop.load(), {}).at(0).timeouts, 1U);
        shop.run("$cli record --question waiting env ./compat");
        QVERIFY(pairingNote(shop.load(), Paired::Locks).contains("32-bit"));
    }

    // The shell's `read` of the answer begins before the pause, and another ends after it.
    void waitsOnSeveralFutexesAreSaidToBelongToNoLock() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop(R"(cat >a.c <<'END'
#include <linux/futex.h>
#include <time.h>
#include <unistd.h>
int word;
int main(void) {
    struct futex_waitv waiter = {.uaddr = (unsigned long)&word, .flags = FUTEX_32};
    struct timespec end;
    clock_gettime(CLOCK_MONOTONIC, &end);
    end.tv_sec++, end.tv_nsec = 0;
    return syscall(449, &waiter, 1, 0, &end, CLOCK_MONOTONIC) != -1;
}
END
gcc -o prog a.c)");
        for (const QString question : {"waiting", "syscalls"}) {
            shop.run("$cli record --question " + question + " ./prog");
            QVERIFY2(whyNone(shop.load(), Paired::Locks).cause.contains("futex_waitv"), qPrintable(question));
        }
    }

    void aPauseJoinsNoCalls_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("with switches") << "";
        QTest::newRow("compressed") << "-z";
    }
    void aPauseJoinsNoCalls() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const QFETCH(QString, options);
        const Workshop shop("mkfifo data echoes; $cli record --question syscalls --control fifo:ctl,ack " + options +
                            R"( bash -c 'exec 3<>data 4<ack 5<>echoes
            while read -r _; do echo >&5; done <data &
            asleep() { until grep -q sleeping /proc/$!/status; do :; done; }
            turn() { echo >&3; read -r _ <&5; asleep; }
            asleep; echo disable >ctl; read -r _ <&4
            from=$(date +%s%N); turn; turn; echo $(($(date +%s%N) - from)) >length
            echo enable >ctl; read -r _ <&4; turn; kill $!'
            perf script -i perf.data >/dev/null)");
        const Recording recording = shop.load();
        QCOMPARE(recording.origin().pauses.size(), 1U);
        const TimeSpan pause = recording.origin().pauses.front();
        QVERIFY(pause.length() >= std::stoull(shop.run("cat length")));
        QVERIFY(!recording.origin().mayHaveUnmarkedPauses);
        int spanning = 0;
        forEachSystemCall(Trace(recording), [&](const SystemCall& call) {
            spanning += call.start < pause.first && call.end > pause.last ? 1 : 0;
        });
        QCOMPARE(spanning, 0);
        QVERIFY(timesOfCall(recording, "read").untimed > 0);
    }

    void aPauseOnAnotherMachineIsMarkedWhereItsSamplesAreMissing() {
        SKIP_UNLESS_SSH_CAN_BE_SERVED();
        const Workshop shop("mkdir board");
        const SshServer server(shop);
        // The pause is long, so that the round trips over ssh cannot put its middle outside it.
        shop.run(R"(touch said
            $cli record --ssh board --ssh-config config -g -F 99 --control fifo:ctl,ack \
                sh -c 'while :; do i=0; while [ $((i += 1)) -lt 100000 ]; do :; done; echo turn >&2; done' 2>>said &
            work() { turns=$(grep -c turn said || true); await '(($(grep -c turn said) > turns + 2))'; }
            work; exec 4<ack
            echo disable >ctl; read -r _ <&4; sleep 2; echo enable >ctl; read -r _ <&4
            work; echo stop >ctl; wait $!)");
        const Recording recording = shop.load();
        const std::vector<Nanoseconds>& times = recording.events()[defaultEvent(recording)].samples.time;
        const TimeSpan pause = recording.origin().pauses.at(0);
        const auto next = std::ranges::lower_bound(times, pause.first + (pause.length() / 2));
        QVERIFY(next != times.begin() && next != times.end());
        QVERIFY(*next - next[-1] >= 2'000'000'000);
    }

    void aPerfThatCouldBePausedWithoutAMarkIsSaid() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop("mkfifo ctl; perf record -q -N --no-bpf-event --control fifo:ctl -o perf.data "
                            "-e raw_syscalls:sys_enter,raw_syscalls:sys_exit true");
        QVERIFY(pairingNote(shop.load(), Paired::SystemCalls).contains("paused"));
    }
};

EMBER_TEST(RealCallsTest)

}  // namespace ember

#include "real_calls_test.moc"
