#include "core/features/waits/call_times.h"
#include "core/features/waits/lock_sites.h"
#include "tests/support/command_line.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ember {
namespace {

QString scriptFor(const QString& linking, const QString& events) {
    return QString("gcc -O1 -g -o prog $programs/locks.c -pthread %1\n"
                   "perf record -q -N -o perf.data --no-bpf-event $buffers --switch-events --call-graph dwarf,4096 -e "
                   "%2 ./prog")
        .arg(linking, events);
}

}  // namespace

class RealLocksTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindIsToldAndGlobalsAreNamed_data() {
        QTest::addColumn<QString>("linking");
        QTest::addColumn<QString>("events");
        const QString named = "syscalls:sys_enter_futex,syscalls:sys_exit_futex";
        const QString numbered = "raw_syscalls:sys_enter,raw_syscalls:sys_exit";
        QTest::newRow("position-independent") << "-pie -fPIE" << named;
        QTest::newRow("fixed, by number") << "-no-pie" << numbered;
        QTest::newRow("mold, told twice") << "-fuse-ld=mold" << named + ',' + numbered;
    }
    void eachKindIsToldAndGlobalsAreNamed() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const QFETCH(QString, linking);
        const QFETCH(QString, events);
        const Workshop shop(scriptFor(linking, events));
        const Recording recording = loadFile(shop.path("perf.data"), {.sourceFiles = true});
        const std::vector<Lock> locks = locksOf(recording, {});
        std::multimap<std::string, LockKind> kinds;
        for (const Lock& lock : locks) {
            if (lock.waited < 25'000'000)  // the C library's own
                continue;
            kinds.emplace(lock.variable.substr(0, lock.variable.find('+')), lock.kind);
            QCOMPARE(lock.waits, 1U);
            QCOMPARE(lock.timeouts, lock.kind == LockKind::ConditionVariable ? 1U : 0U);
        }
        using enum LockKind;
        const std::multimap<std::string, LockKind> expected{
            {"plain", Mutex},      {"queue", Mutex},         {"", Mutex},       {"", Join},
            {"tokens", Semaphore}, {"table", ReadWriteLock}, {"gate", Barrier}, {"never", ConditionVariable}};
        QVERIFY(std::ranges::is_permutation(kinds, expected));

        const auto member = std::ranges::find(locks, "queue+" + std::to_string(3 * sizeof(long)), &Lock::variable);
        QVERIFY(member != locks.end());
        Progress progress;
        const LockSites sites = sitesOf(recording, {&*member, 1}, {}, progress).front();
        QCOMPARE(recording.functions()[sites.waiters.at(0).function()].name, "take");
        QCOMPARE(recording.functions()[sites.releasers.at(0).function()].name, "hand_over");
        QCOMPARE(sites.waiters.at(0).waited, member->waited);
    }

    void aConditionVariableIsOneLockAndItsReleaserMayEndInATailCall() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop(R"(cat >a.c <<END
            #define _GNU_SOURCE
            #include "$programs/asleep.h"
            #include <pthread.h>
            pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
            pthread_cond_t ready = PTHREAD_COND_INITIALIZER;
            int turns;
            _Atomic int waiter;
            __attribute__((noinline)) void announce(void) { ++turns; pthread_cond_signal(&ready); }
            void* wait(void* unused) {
                pthread_mutex_lock(&mutex);
                for (waiter = gettid();;)
                    pthread_cond_wait(&ready, &mutex);
            }
            int main(void) {
                pthread_t thread;
                pthread_create(&thread, NULL, wait, NULL);
                while (await_sleep(&waiter), turns < 8)
                    announce();
            }
END
            gcc -O2 -g -w a.c -o prog -pthread; $cli record -N --question waiting ./prog)");
        const Recording recording = shop.load();
        std::vector<Lock> locks = locksOf(recording, {});
        std::erase_if(locks, [](const Lock& lock) { return !lock.variable.starts_with("ready"); });
        QCOMPARE(locks.size(), 1U);
        Progress progress;
        const LockSites sites = sitesOf(recording, locks, {}, progress).front();
        QCOMPARE(recording.functions()[sites.releasers.at(0).function()].name, "announce");
    }

    void theCommandLineGivesLocksAndCallsAndSaysHowToRecordTheRest() {
        SKIP_UNLESS_ROOT_MAY_RECORD();
        const Workshop shop(scriptFor({}, "raw_syscalls:sys_enter,raw_syscalls:sys_exit"));
        const QString folder = toQString(shop.path());
        const QJsonDocument all = QJsonDocument::fromJson(runCli(folder, "waits --format json").out);
        const auto rowOf = [&](const char* table, const char* key, const QString& value) {
            for (const QJsonValue row : all[table].toArray()) {
                if (row[key] == value)
                    return row.toObject();
            }
            return QJsonObject();
        };
        const QJsonObject plain = rowOf("locks", "name", "plain");
        QCOMPARE(plain["kind"].toString(), "mutex");
        QCOMPARE(rowOf("lock_stacks", "address", plain["address"].toString()).value("function").toString(), "take");
        const QJsonObject failing = rowOf("system_calls", "name", "fchdir");
        QCOMPARE(failing["count"].toInt(), 7);
        QCOMPARE(failing["error_counts"].toArray(), QJsonArray{"EBADF 7"});
        QCOMPARE(rowOf("system_calls", "name", "exit_group").value("untimed").toInt(), 1);

        // Only the first few locks come with stacks there, and all of these waited about as long.
        QVERIFY(runCli(folder, "waits --by lock").out.contains("plain"));
        QVERIFY(runCli(folder, "waits --by lock-stack").out.contains("hand_over"));
        QVERIFY(runCli(folder, "waits --by block").errors.contains("block:block_rq_issue"));
    }
};

EMBER_TEST(RealLocksTest)

}  // namespace ember

#include "real_locks_test.moc"
