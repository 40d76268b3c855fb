#include "tests/support/command_line.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ember {
namespace {

Outcome run(const QString& words, const QByteArray& input = {}) {
    return runCli("/", words, input);
}

QJsonArray eventsOf(const QString& words) {
    return QJsonDocument::fromJson(run(words + " --format json").out)["events"].toArray();
}

QSet<QString> valuesOf(const QJsonArray& events, const char* key) {
    QSet<QString> values;
    for (const QJsonValue event : events)
        values.insert(event[key].toVariant().toString());
    return values;
}

}  // namespace

class EventsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatWorksIsListedUnlessAllIsAskedFor() {
        QVERIFY(!valuesOf(eventsOf("events"), "available").contains("false") && run("events").status == 0);
        QCOMPARE(valuesOf(eventsOf("events --all"), "category").size(), 9);
    }

    void listTakesPerfsWords() {
        QCOMPARE(valuesOf(eventsOf("list --all hw sw"), "category"), (QSet<QString>{"hardware", "software"}));
        QCOMPARE(valuesOf(eventsOf("list --all cache"), "category"), QSet<QString>{"cache"});
        QVERIFY(valuesOf(eventsOf("list --all sched"), "name").contains("sched:sched_switch"));
        QCOMPARE(valuesOf(eventsOf("list --all m*-faults"), "name"), (QSet<QString>{"major-faults", "minor-faults"}));
        QVERIFY(run("list metricgroup").out.contains("Memory_Bound"));
        QVERIFY(run("list nothing").failed(2, "--search nothing"));
        QVERIFY(run("list --raw-dump").failed(2, "--format json"));
    }

    void aSearchFindsWhatCannotBeCountedToo() {
        QCOMPARE(eventsOf("events --search \"cache miss\"").at(0)["name"], "cache-misses");
        QCOMPARE(eventsOf("events --search 上下文切換").at(0)["aliases"], QJsonArray{"cs"});
    }

    void aWrongPartIsPointedAt() {
        QVERIFY(run("events --explain cs,mem:0x10/3").failed(2, "  cs,mem:0x10/3\n              ^\n"));
        QVERIFY(run("events --explain mem:0x10/8:w").out.contains("each write to the 8 bytes"));
    }

    void theLanguageChangesOnlyWhatPeopleRead() {
        QVERIFY(eventsOf("events major-faults --lang zh_CN").at(0)["description"].toString().contains("主缺页"));
        QVERIFY(run("--lang=zh_TW report --help").out.contains("執行緒"));
        QVERIFY(run("record --lang zh_CN --bogus").failed(2, "选项"));
        QVERIFY(run("record /nothing --lang zh_CN").failed(1, "does not exist"));
        QVERIFY(run("events --lang fi").failed(2, "en, zh_CN, zh_TW"));
        for (const QString format : {"json", "csv"})
            QCOMPARE(run("report - --lang zh_TW --format " + format, "a;b 12345\n").out,
                     run("report - --format " + format, "a;b 12345\n").out);
        QVERIFY(run("report - --lang zh_CN", "函数 1\n")
                    .out.endsWith("自身       %  总计       %  函数\n   1  100.0%     1  100.0%  函数\n"));
    }
};

EMBER_TEST(EventsCommandTest)

}  // namespace ember

#include "events_command_test.moc"
