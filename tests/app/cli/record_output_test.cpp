#include "core/capture/record/erase_environment.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {

// What `record`, `top` and `stat` do to files, and what they keep out of them.
class RecordOutputTest : public QObject {
    Q_OBJECT

    static QString run(const QString& script) { return QString::fromStdString(Workshop("").run(script)); }

private slots:
    void init() { SKIP_UNLESS_RECORDING_IS_ALLOWED(); }

    void aFailedRunDisplacesNothing_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("no interpreter") << "record ./job";
        QTest::newRow("behind env") << "record --env A=1 ./job";
        QTest::newRow("behind taskset") << "record --pin 0 ./job";
        QTest::newRow("unknown event") << "record -e no-such-event true";
        QTest::newRow("live") << "top -o perf.data ./job";
    }

    void aFailedRunDisplacesNothing() {
        QFETCH(const QString, words);
        QCOMPARE(run(R"(echo new >perf.data; echo old >perf.data.old; echo '#!/no/such' >job; chmod +x job
                        "$cli" )" +
                     words + " >&2 && exit 1; cat perf.data*"),
                 "new\nold\n");
    }

    void neitherProgramNorInputIsReplaced_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("program") << "record -o prog ./prog ran";
        QTest::newRow("argument") << "record -o in ./prog ran in";
        QTest::newRow("option") << "record -o in ./prog ran --reference=in";
        QTest::newRow("input") << "record -o in --stdin in ./prog ran";
        QTest::newRow("redirected") << "record -o in ./prog ran <in";
        QTest::newRow("former") << "record -o in ./prog ran in.old";
        QTest::newRow("live") << "top -o prog ./prog ran";
        QTest::newRow("counted option") << "stat -o in ./prog ran --reference=in";
        QTest::newRow("counted input in its folder")
            << R"(stat -o in --folder .. --stdin "${PWD##*/}/in" "$PWD/prog" "$PWD/ran")";
    }

    void neitherProgramNorInputIsReplaced() {
        QFETCH(const QString, words);
        const QString said = run(R"(cp /bin/touch prog; echo a >in; echo b >in.old; "$cli" )" + words +
                                 " 2>&1 && exit 1; cmp prog /bin/touch; [ ! -e ran ]; cat in*");
        QVERIFY2(said.endsWith("Choose a different output file.\na\nb\n"), qPrintable(said));
    }

    void anUnwritableOutputIsRefusedBeforeTheProgramRuns() {
        for (const QString command : {"record", "top"}) {
            const QString said = run(R"("$cli" )" + command + " -o gone/x touch ran 2>&1 && exit 1; [ ! -e ran ]");
            QVERIFY2(said.contains("Cannot write gone/x: No such file or directory"), qPrintable(said));
        }
    }

    void aSecondRecorderIsRefusedAndTheFileAppearsAtTheEnd() {
        const QString said = run(R"(mkfifo go; "$cli" record sh -c 'touch first; read _ <go' & await '[ -e first ]'
            for command in record top; do "$cli" $command -o perf.data touch second 2>&1 || true; done
            [ ! -e perf.data ] && echo absent; echo >go; wait $!; echo [ps]*)");
        QCOMPARE(said.count("Another recording is being written"), 2);
        QVERIFY2(said.endsWith("absent\nperf.data\n"), qPrintable(said));
    }

    void theDataOfAKilledRecorderIsKeptAndPointedOut() {
        const Workshop shop(R"(phases; "$cli" record ./phases threads >tid & await '[ -s tid ]'; kill -9 $!
            await "! pgrep -f '[r]ecord .*$PWD/perf.data' >/dev/null"; [ ! -e perf.data ])");
        const QString said = QString::fromStdString(shop.run(R"("$cli" record true 2>&1)"));
        QVERIFY2(said.contains("kept as " + toQString(shop.path("perf.data.partial.1"))), qPrintable(said));
        shop.run("mv perf.data.partial.1 perf.data");
        QVERIFY(hasFrame(shop.load(), "first_phase"));
    }

    // The large copies reach the environment at the top of the stack, and the program puts the value there once more.
    void valuesOfVariablesReachNoFile() {
        const Workshop shop("gcc -o prog $programs/secret.c");
        for (const QString command : {"record", "top"}) {
            shop.run(R"(rm -f seen; env -i PATH="$PATH" HOME="$PWD" "$cli" )" + command +
                     R"( --call-graph dwarf,32768 --env 'TOKEN=a $b-secret' -o perf.data ./prog)");
            QCOMPARE(shop.run("cat seen"), "<a $b-secret>");
            QCOMPARE(shop.run("grep -qa 'TOKEN=[*]' perf.data; grep -ca b-secret perf.data || true"), "0\n");
            QVERIFY(hasFrame(shop.load(), "main"));
        }
    }

    void valuesOfVariablesLeaveTheFileOfAKilledRecorder_data() {
        QTest::addColumn<QString>("ending");
        QTest::newRow("the recorder") << "kill -9 $!";
        QTest::newRow("perf too") << "kill -9 -- -$!";
    }

    void valuesOfVariablesLeaveTheFileOfAKilledRecorder() {
        QFETCH(const QString, ending);
        const Workshop shop(R"sh(gcc -o prog $programs/secret.c
            env -i PATH="$PATH" HOME="$PWD" setsid "$cli" record --call-graph dwarf,32768 --env TOKEN=b-secret \
                sh -c 'while ./prog; do :; done' >log 2>&1 &
            await 'grep -qsa "<b-secret>" *.partial && grep -qa TOKEN=b-secret *.partial'; )sh" +
                            ending + R"sh(
            await '! ls -l /proc/[0-9]*/fd 2>/dev/null | grep -q "$PWD/perf.data.partial"'
            mv perf.data.partial perf.data)sh");
        QCOMPARE(shop.run("grep -qa 'TOKEN=[*]' perf.data; grep -ca b-secret perf.data || true"), "0\n");
        QVERIFY(hasFrame(shop.load(), "main"));
    }

    void aValueIsErasedFromARecordThatWasCutShort() {
        const Workshop shop(R"sh(gcc -o prog $programs/secret.c
            env -i TOKEN=b-secret "$(command -v perf)" record -q -N -e cpu-clock:u --call-graph dwarf,32768 -o - ./prog >whole
            last=$(grep -abo '<b-secret>' whole | tail -n 1); head -c $((${last%:*} + 10)) whole >perf.data)sh");
        eraseValues(shop.path("perf.data"), {"TOKEN=b-secret"});
        QCOMPARE(shop.run("tail -c 10 perf.data; grep -ca b-secret perf.data || true"), "<********>0\n");
    }

    void aValueIsErasedFromRegistersAndOtherVariablesPassWhateverTheirNames() {
        QCOMPARE(run(R"(cat >a.c <<END
                #include <stdlib.h>
                #include <time.h>
                int main(void) {
                    long held = *(long*)getenv("TOKEN");
                    while (clock() < 50000) for (int i = 0; i < 99999; i++) __asm__ volatile("" : "+r"(held));
                    return !getenv("my.setting");
                }
END
            gcc -O1 a.c -o prog; env my.setting=7 "$cli" record -N --call-graph dwarf --env TOKEN=hunter22 ./prog 2>log
            grep -c status log || true; grep -qa '[*]\{8\}' perf.data; grep -ca hunter22 perf.data || true)"),
                 "0\n0\n");
    }

    void valuesOnPerfsOwnCommandLineAreNotPassedOn() {
        const QString said = run(R"(perf record -q -o perf.data -e cpu-clock:u -- nice env -u X TOKEN=secret sh -c : a=b
                                    "$cli" export -o saved.ember; "$cli" info saved.ember)");
        QVERIFY2(said.contains("env -u X TOKEN=*** sh -c : a=b"), qPrintable(said));
    }
};

EMBER_TEST(RecordOutputTest)

}  // namespace ember

#include "record_output_test.moc"
