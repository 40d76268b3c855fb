#include "core/features/data/data_groups.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {
namespace {

// `watch NAME OFFSET [LENGTH]` gives a breakpoint in `$program`, and `pick KEY…` those columns of CSV.
constexpr auto sharingTools = R"sh(
[ -e sharing ] || gcc -O1 -g -no-pie -pthread -o sharing "$programs/sharing.c"
program=sharing
watch() { printf 'mem:0x%x/%d:w:u' $((0x$(nm $program | awk -v name=$1 '$3 == name { print $1 }') + $2)) ${3:-1}; }
pick() {
    awk -F, -v keys="$*" 'NR == 1 { for (i = 1; i <= NF; ++i) at[$i] = i; count = split(keys, key, " "); next }
        { for (i = 1; i <= count; ++i) printf "%s%s", $at[key[i]], i < count ? " " : "\n" }'
}
data() { "$cli" data --format csv "$@"; }
)sh";

}  // namespace

class RealAccessesTest : public QObject {
    Q_OBJECT

    QString run(const QString& script) const { return QString::fromStdString(m_shop.run(sharingTools + script)); }

    Workshop m_shop{""};

private slots:
    void breakpointsTellFalseFromTrueSharing_data() {
        QTest::addColumn<QString>("record");
        QTest::newRow("own") << R"("$cli" record --recorder own)";
        QTest::newRow("perf, without -d") << "perf record -q -N -c 1 -o perf.data";
    }
    void breakpointsTellFalseFromTrueSharing() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        QFETCH(const QString, record);
        run(record + " -e $(watch apart 0) -e $(watch apart 4) -e $(watch together 0) ./sharing");
        const QString lines = "apart false 203 3\ntogether true 200 2\n";
        QCOMPARE(run("data --by cache-line | pick variables sharing stores threads"), lines);
        QCOMPARE(
            run(R"("$cli" export -o a.ember; data a.ember --by cache-line | pick variables sharing stores threads)"),
            lines);

        const QString sites = run("data --by cache-line --sites | pick offset variable function line stores");
        const auto lineOf = [&](const QString& mark) {
            return run("grep -n '// " + mark + "$' \"$programs/sharing.c\" | cut -d: -f1").trimmed();
        };
        QVERIFY2(sites.contains("0 apart onLeft " + lineOf("left") + " 100\n"), qPrintable(sites));
        QVERIFY2(sites.contains("4 apart+4 onRight " + lineOf("right") + " 100\n"), qPrintable(sites));
        QVERIFY(run(R"("$cli" data --by cache-line)").contains("False sharing: the threads use different offsets"));
    }

    void aWideBreakpointHidesWhichBytesAreUsed_data() { breakpointsTellFalseFromTrueSharing_data(); }
    void aWideBreakpointHidesWhichBytesAreUsed() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        QFETCH(const QString, record);
        run(record + " -e $(watch apart 0 8) -e $(watch together 0 8) ./sharing");
        const QString lines = "apart true-or-false\ntogether true-or-false\n";
        QCOMPARE(run("data --by cache-line | pick variables sharing"), lines);
        QCOMPARE(run(R"("$cli" export -o a.ember; data a.ember --by cache-line | pick variables sharing)"), lines);
        const QString text = run(R"("$cli" data --by cache-line)");
        QVERIFY2(text.contains("the same 8 watched bytes") && text.contains("0–7") && !text.contains("Padding"),
                 qPrintable(text));

        run(record + " -e $(watch apart 0 4) -e $(watch apart 4 4) ./sharing");
        QCOMPARE(run("data --by cache-line | pick sharing"), "false\n");
    }

    void threadsThatTakeTurnsDoNotShare() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        run(R"(gcc -O1 -g -no-pie -pthread -o turns "$programs/turns.c")");
        const auto linesOf = [&](const QString& mode) {
            return run(R"(program=turns; "$cli" record -e $(watch pair 0) -e $(watch pair 8) ./turns )" + mode +
                       "; data --by cache-line | pick sharing stores threads");
        };
        QCOMPARE(linesOf("around"), "in-turn 302 2\n");
        QCOMPARE(linesOf("between"), "in-turn 1800 4\n");
        QCOMPARE(linesOf("forked"), "one-thread 300 1\none-thread 300 1\n");
        QCOMPARE(run(R"("$cli" data --by cache-line --sites | grep '^0x.* · turns (' | sort -u | wc -l)"), "2\n");
        QCOMPARE(run(R"(cp perf.data again.data; "$cli" merge perf.data again.data -o both.ember
                        "$cli" data both.ember --by cache-line --sites | grep '^0x.* · turns (' | sort -u | wc -l)"),
                 "4\n");
    }

    void variablesHaveTheirOwnNames_data() {
        QTest::addColumn<QString>("linker");
        QTest::newRow("GNU ld") << "bfd";
        QTest::newRow("constants before code") << "mold";
    }
    void variablesHaveTheirOwnNames() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        QFETCH(const QString, linker);
        run("cc='gcc -O1 -g -fPIC -fuse-ld=" + linker + R"('
            cp "$programs/variables.c" part.c
            $cc -DPART=7 -shared -o plugin.so part.c
            $cc -DPART=11 -c part.c
            $cc -pie -o variables "$programs/variables.c" part.o -ldl
            "$cli" record --question page-faults -c 1 ./variables)");
        // The plugin's would have 12 with the memory that is mapped in its place.
        QCOMPARE(run("data --label variable=buffer | pick name period"),
                 "buffer [variables.c] 20\nbuffer [part.c] 11\nbuffer 7\n");
        QCOMPARE(run("data --label variable=constants | pick name"), "constants\n");

        const Recording recording = m_shop.load();
        const Profile profile(recording, {.steps = {ByLabel{variableLabel, {"buffer"}}}});
        const DataGroups& buffers = DataGroups::of(profile, DataGrouping::Variable, Progress());
        for (const DataGroup& buffer : buffers.all()) {
            const Profile alone(recording, {.steps = {buffers.stepFor(buffer, false).value_or(FilterStep())}});
            QCOMPARE(AccessList::of(alone, Progress()).all.samples, buffer.cost.samples);
        }
    }

    void anEventWithoutAddressesIsRefused() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        run(R"("$cli" record -d -e cpu-clock -e page-faults/period=1/ ./sharing)");
        QVERIFY(run("data | pick name period").contains("table 64\n"));
        QVERIFY(run("! data --event cpu-clock 2>&1").contains("“cpu-clock” has no data addresses"));
    }

    void pageFaultsHaveTheAddressesThatPerfReads() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        run(R"("$cli" record --recorder own --question page-faults -c 1 ./sharing)");
        const QString addresses = run(R"("$cli" script -F +addr | sed -n 's/.* addr=0x\([0-9a-f]*\).*/\1/p' | sort)");
        QCOMPARE(addresses, run("perf script -i perf.data -G -F addr | awk '{ print $1 }' | sort"));
        QVERIFY(run("data | pick name period").contains("table 64\n"));
        QVERIFY(run("data --by mapping | pick name period").contains("[heap] 4"));  // 40, and a page for `malloc`
        QVERIFY(run("data --by mapping --label 'mapping=[stack]' | pick period").toInt() >= 126);
        QVERIFY(!run("data --by mapping | pick name").contains("[unknown]"));
        QCOMPARE(run(R"("$cli" report --label variable=table --format csv | pick name self | head -n 1)"),
                 "touch 64\n");
    }

    void attachingFindsTheMappingsThatAreAlreadyThere() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        run(R"(./sharing wait >said 2>&1 & trap "kill $!" EXIT; await '[ -s said ]'
               "$cli" record --recorder own --question page-faults -c 1 -p $! --duration 0.5)");
        QCOMPARE(run("data --by mapping --limit 1 | pick name"), "[heap]\n");
    }
};

EMBER_TEST(RealAccessesTest)

}  // namespace ember

#include "real_accesses_test.moc"
