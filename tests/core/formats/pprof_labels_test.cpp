#include "core/formats/ember/ember_file.h"
#include "core/formats/ember/ember_view.h"
#include "core/query/filter/filter_text.h"
#include "tests/support/command_line.h"
#include "tests/support/labelled_profile.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QJsonDocument>

namespace ember {

class PprofLabelsTest : public QObject {
    Q_OBJECT

    Workshop m_shop{"true"};

    Outcome run(const QString& words) const { return runCli(toQString(m_shop.path()), words); }
    qint64 weightOf(const QString& words) const {
        return QJsonDocument::fromJson(run("report --format json " + words).out)["period"].toInteger(-1);
    }
    QByteArray labelsOf(const QString& file) const { return run("report --by label --format csv " + file).out; }

private slots:
    void initTestCase() { writeFile(m_shop.path("a.pb"), labelledProfile()); }

    void aSampleCountsOnceForEachOfItsLabels() {
        QCOMPARE(labelsOf("a.pb"), "name,key,value,unit,self,total,samples\n"
                                   "[no label],,,,16,16,1\n"
                                   "size=-5,size,'-5,bytes,8,8,1\n"
                                   "a=b=buy,a=b,buy,,8,8,1\n"
                                   "tenant=acme,tenant,acme,,6,6,2\n"
                                   "handler=buy,handler,buy,,4,4,1\n"
                                   "tenant=a=b,tenant,a=b,,4,4,1\n"
                                   "handler=search,handler,search,,3,3,2\n");
    }

    void valuesOfOneKeyAreAlternativesAndAllKeysMustMatch() {
        QCOMPARE(weightOf("a.pb --label handler=search"), 3);
        QCOMPARE(weightOf("a.pb --label handler=search --label handler=buy"), 7);
        QCOMPARE(weightOf("a.pb --label handler=search --label tenant=acme"), 2);
        QCOMPARE(weightOf("a.pb --label handler=search --label handler"), 7);
        QCOMPARE(weightOf("a.pb --exclude-label tenant"), 25);
        QCOMPARE(weightOf("a.pb --label tenant=acme --exclude-label tenant=a=b"), 2);
        QCOMPARE(weightOf("a.pb --label size=-5"), 8);
    }

    void aMistypedLabelIsNoEmptyResult() {
        QVERIFY(run("report a.pb --label handler=serch").failed(2, "no label “handler=serch”"));
        QVERIFY(run("report a.pb --label handle").failed(2, "no label “handle”"));
    }

    void labelsSurviveExportAndMerging() {
        for (const QString file : {"b.pb.gz", "b.ember"}) {
            QCOMPARE(run("export a.pb -o " + file).status, 0);
            QCOMPARE(labelsOf(file), labelsOf("a.pb"));
        }
        QCOMPARE(run("export a.pb --label handler=buy -o part.pb.gz").status, 0);
        QCOMPARE(run("merge part.pb.gz a.pb -o both.ember").status, 0);
        QCOMPARE(weightOf("both.ember --label handler=buy"), 8);
        QCOMPARE(weightOf("both.ember --label tenant=acme"), 10);
    }

    void aComparisonFiltersBothSides() {
        QCOMPARE(run("export a.pb --label handler=buy -o before.pb.gz").status, 0);
        const QJsonDocument change =
            QJsonDocument::fromJson(run("diff before.pb.gz a.pb --label tenant=acme --format json").out);
        QCOMPARE(change["rows"][0]["before"].toInt(), 4);
        QCOMPARE(change["rows"][0]["after"].toInt(), 6);
        QVERIFY(run("diff before.pb.gz a.pb --label size").errors.contains("the baseline has no label “size”"));
    }

    void aFilterIsSavedAndSpelledOut() {
        const Recording recording = loadBytes(labelledProfile());
        const Filter filter = Filter()
                                  .with(ByLabel{"a=b", {"x"}})
                                  .with(ByLabel{"tenant", {}, true})
                                  .with(ByLabel{"size", {"-5"}})
                                  .with(ByLabel{"a=b", {"buy"}});
        const QStringList words = optionsFor(recording, filter);
        QCOMPARE(words.join(' '), R"(--label a\=b=buy --exclude-label tenant --label size=-5)");
        QVERIFY(FilterStep(parseLabel(words[1].toStdString(), false)) == filter.steps.front());
        Progress progress;
        const Recording saved = loadBytes(encodeEmber(recording, {.view = SavedView{{filter}}}, progress));
        QVERIFY(savedViewOf(saved).value_or(SavedView()).state.filter == filter);
    }

    void anExclusionOfAnAbsentValueDoesNotBecomeOneOfAll() {
        const Filter filter{{}, {ByLabel{"tenant", {"gone"}, true}, ByLabel{"handler", {"gone", "buy"}, true}}};
        const Filter expected{{}, {ByLabel{"handler", {"buy"}, true}}};
        QVERIFY(withoutInapplicableSteps(loadBytes(labelledProfile()), filter) == expected);
    }

    void gosLabelsWeighWhatItsOwnToolSays() {
        SKIP_UNLESS_INSTALLED("go");
        m_shop.run("go run $programs/labelled.go && $cli export cpu.pprof -o again.pb.gz");
        QCOMPARE(m_shop.run("go tool pprof -tags again.pb.gz"), m_shop.run("go tool pprof -tags cpu.pprof"));
        const std::string theirs = m_shop.run(
            "go tool pprof -top -nodefraction=0 -unit=ns -tagfocus=handler=buy -tagignore=tenant=acme cpu.pprof | "
            "sed -n 's/^Showing nodes accounting for \\([0-9]*\\).*/\\1/p'");
        QCOMPARE(weightOf("cpu.pprof --label handler=buy --exclude-label tenant=acme"), std::stoll(theirs));
    }
};

EMBER_TEST(PprofLabelsTest)

}  // namespace ember

#include "pprof_labels_test.moc"
