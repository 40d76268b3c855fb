#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {
namespace {

// `watch NAME OFFSET` gives a breakpoint, and `pick KEY…` those columns of CSV.
constexpr auto sharingTools = R"sh(
[ -e sharing ] || gcc -O1 -g -no-pie -pthread -o sharing "$programs/sharing.c"
watch() { printf 'mem:0x%x/8:w:u' $((0x$(nm sharing | awk -v name=$1 '$3 == name { print $1 }') + $2)); }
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
        QTest::newRow("perf, without -d") << "perf record -q -N -c 1";
    }
    void breakpointsTellFalseFromTrueSharing() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        QFETCH(const QString, record);
        run(record + " -e $(watch apart 0) -e $(watch apart 8) -e $(watch together 0) ./sharing");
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
        QVERIFY2(sites.contains("8 apart+8 onRight " + lineOf("right") + " 100\n"), qPrintable(sites));
        QVERIFY(run(R"("$cli" data --by cache-line)").contains("False sharing: the threads use different offsets"));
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
