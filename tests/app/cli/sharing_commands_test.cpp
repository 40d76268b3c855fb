#include "tests/support/command_line.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ember {

class SharingCommandsTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& words) const { return runCli(toQString(m_shop.path()), words); }

    Workshop m_shop{"printf 'main;slow 901\\nmain;=same\\033 100\\n' >before; printf 'main;slow 101\\nmain;=same\\033 "
                    "104\\n' >after"};

private slots:
    void diffPrintsChangesAndMarksNoise() {
        const QString text = run("diff before after").out;
        QVERIFY2(text.contains("Largest improvements: slow −800") && text.contains("≈ +4 (+4.0%)"), qPrintable(text));
        QVERIFY(!text.contains('\033'));
        const QByteArrayList rows = run("diff before after --format csv").out.split('\n');
        QVERIFY(rows[0].endsWith(",total_significant,delta_low,delta_high,total_delta_low,total_delta_high"));
        QVERIFY(rows[1].startsWith("slow,slow,,901,101,-800,true,901,101,-800,true,-893."));
        QVERIFY(rows[2].startsWith("'=same\ufffd,'=same\ufffd,,100,104,4,false,100,104,4,false,-"));
        QVERIFY(run("diff before after --format svg").out.contains("Total: 901 → 101: −800 (−89%), significant"));
    }

    void theGateTripsOnlyOnSignificantGrowthAndStillPrints() {
        QCOMPARE(run("diff before after --fail-above 0").status, 0);
        const Outcome tripped = run("diff after before --fail-above 390 --format json");
        QCOMPARE(tripped.status, 3);
        QCOMPARE(QJsonDocument::fromJson(tripped.out)["rows"][0]["delta"], 800);
        QCOMPARE(run("diff after before --fail-above 391").status, 0);
        QCOMPARE(run("diff after before --fail-above 5 --focus nothing").status, 1);
        QVERIFY(run("diff before after --fail-above soon").failed(2, "Invalid percentage"));
    }

    void mergedSourcesAddUpAndCanBeToldApart() {
        m_shop.run("mkdir a b; cp before a/p; cp after b/p; echo 'main;slow 0.5' >half");
        QCOMPARE(run("merge a/p b/p -o two.ember").status, 0);
        QCOMPARE(run("merge two.ember half -o three.ember").status, 0);
        QCOMPARE(run("report three.ember --by source --format csv").out,
                 "name,host,self,total,samples\na/p,,1001,1001,1001\nb/p,,205,205,205\nhalf,,0.5,0.5,1\n");
        QCOMPARE(run("export two.ember --format folded --focus slow").out, "main;slow 1002\n");
        QCOMPARE(run("export two.ember --format folded --focus slow --from-source b/p").out, "main;slow 101\n");
        QCOMPARE(run("export two.ember -o two.pb.gz").status, 0);
        QCOMPARE(run("export two.pb.gz --format folded --focus slow --exclude-source b/p").out, "main;slow 901\n");
        QVERIFY(run("report two.ember --from-source c").failed(2, "no merged source “c”"));
        QVERIFY(run("merge before after -o after").failed(1, "is the input recording"));
    }

    void whatOneSourceLacksIsNotMadeUp() {
        m_shop.run(R"(printf 'a 1 [003] 1.0: cycles:\n' >pinned; printf 'a 1 1.0: cycles:\nnonsense\n' >free)");
        QCOMPARE(run("merge pinned free -o both.ember").status, 0);
        const Outcome report = run("report both.ember --by cpu --format csv");
        QVERIFY2(report.out.contains("\nunknown,,") && report.out.contains("\n3,3,"), report.out.constData());
        QVERIFY2(report.errors.contains("each file separately"), qPrintable(report.errors));
    }

    void aRecordingMergedWithItselfHasTwiceOfEverything() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop("build; record --switch-events; $cli export --with-code -o one.ember;"
                            "$cli merge --with-code one.ember one.ember -o two.ember");
        const auto ask = [&](const QString& words) {
            return QJsonDocument::fromJson(runCli(toQString(shop.path()), words + " --format json").out);
        };
        for (const auto& [words, table, key] : {std::tuple("report --by line", "rows", "self"),
                                                {"annotate", "instructions", "self"},
                                                {"report --event wall-time --time 0,0.1", "rows", "self"}}) {
            const auto sumIn = [&](const char* file) {
                double sum = 0;
                for (const QJsonValue row : ask(words + QString(" -i ") + file)[table].toArray())
                    sum += row[key].toDouble();
                return sum;
            };
            QVERIFY2(sumIn("perf.data") > 0, words);
            QCOMPARE(sumIn("two.ember"), 2 * sumIn("perf.data"));
        }
        QCOMPARE(ask("report two.ember --by process")["rows"].toArray().size(), 2);
        QCOMPARE(ask("waits two.ember")["threads"].toArray().size(), 2);
    }

    void anyViewBecomesAPictureWithoutADisplay() {
        const QImage flame = QImage::fromData(run("export before --format png").out);
        const QImage table = QImage::fromData(run("export before --format png --view functions").out);
        QVERIFY(flame.width() > 1000);
        QCOMPARE(table.size(), flame.size());
        QVERIFY(table != flame);
        QVERIFY(run("export before --format png --view samples").failed(1, "has no “samples” view"));
    }
};

EMBER_TEST(SharingCommandsTest)

}  // namespace ember

#include "sharing_commands_test.moc"
