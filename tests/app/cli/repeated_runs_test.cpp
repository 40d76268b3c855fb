#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ember {

// `record --repeat`, `diff --run` and the history, with the real recorder.
class RepeatedRunsTest : public QObject {
    Q_OBJECT

    std::optional<Workshop> m_shop;

    // Each test has a history of its own, and `edit MILLISECONDS` rebuilds `prog`.
    QString run(const QString& script) const {
        return QString::fromStdString(m_shop->run(R"(export XDG_CACHE_HOME=$PWD/cache
            edit() { sed -i "s/SPIN([0-9]*);/SPIN($1);/" prog.c; gcc -O1 -g -I$programs prog.c -o prog; }
            )" + script))
            .trimmed();
    }
    QJsonDocument json(const QString& script) const { return QJsonDocument::fromJson(run(script).toUtf8()); }

private slots:
    void init() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        m_shop.emplace("cp $programs/edited.c prog.c");
        run("edit 40");
    }

    void everyRunIsKeptAndNoWarmUp() {
        run("echo text >input; $cli record --repeat 3 --warmup 2 -o runs sh -c 'cat >>log; ./prog' <input");
        QCOMPARE(run("cat log").split('\n'), QStringList(5, "text"));
        const QJsonArray runs = json("$cli report runs --by source --format json")["rows"].toArray();
        QCOMPARE(runs.size(), 3);
        QVERIFY(run("$cli report runs").contains("sum of 3 runs"));
        const double duration = json("$cli info runs --format json")["duration_ns"].toDouble();
        QVERIFY2(duration > 3 * 75e6, "the runs follow each other");
        QCOMPARE(run("tar -xvf runs"), "emberscope-runs.json\nrun-1.data\nrun-2.data\nrun-3.data");
        QVERIFY(run("perf script -f -i run-2.data -F ip,sym").contains("tuned"));
        QCOMPARE(run("ls -A | grep -c '^[.]ember\\|partial' || true"), "0");
    }

    void theSamplesOfAllRunsCountTogether() {
        const QString brief = " -F 40 -e cpu-clock:u ./prog 2>&1";
        QVERIFY(run("$cli record" + brief).contains("Too few samples"));
        QVERIFY(!run("$cli record --repeat 10" + brief).contains("Too few samples"));
        const QString errors = run("$cli record --repeat 2" + brief);
        const int samples = json("$cli info --format json")["events"][0]["samples"].toInt();
        QVERIFY2(samples > 0 && errors.contains(QString("useful profile: %1.").arg(samples)), qPrintable(errors));
    }

    void repeatedRunsKeepTheirBuildInTheCache() {
        run("$cli record --repeat 2 -o runs ./prog; edit 50; $cli cache --clear");
        QVERIFY(run("$cli annotate runs --function tuned --no-assembly").contains("SPIN(40)"));
    }

    void aKilledOrStoppedRecorderLeavesItsWholeRuns() {
        for (const QString signal : {"KILL", "TERM"}) {
            run("rm -f log; $cli record --repeat 9 -o " + signal + R"( sh -c 'echo >>log; ./prog;
                [ $(wc -l <log) -lt 3 ] || { touch third; sleep 60; }' & await 'rm third'; kill -)" +
                signal + " $!; wait $! || true");
            const QJsonDocument info = json("$cli info " + signal + "* --format json");
            QCOMPARE(info["sources"].toArray().size(), 2);
            QCOMPARE(QJsonDocument(info["warnings"].toArray()).toJson().contains("\"truncated\""), signal == "KILL");
        }
    }

    void aRunThatFailsIsNotTakenForAFastOne() {
        const QString errors = run("$cli record --repeat 5 sh -c 'echo >>log; [ $(wc -l <log) -lt 3 ] && ./prog' 2>&1");
        QVERIFY2(errors.contains("Run 3 ended differently"), qPrintable(errors));
        QCOMPARE(json("$cli info --format json")["sources"].toArray().size(), 2);
    }

    void anEditedScriptIsNotTheSameProgram() {
        const QJsonDocument result = json(R"(for rounds in 100000 140000; do
            echo "i=0; while [ \$i -lt $rounds ]; do i=\$((i + 1)); done" >loop.sh; $cli record sh loop.sh; done
            $cli diff --format json)");
        QVERIFY(result["after"].toDouble() > 0 && !result.toJson().contains("same-builds"));
    }

    void aTrialNamesTheFunctionAndItsFilesGiveTheSameVerdict() {
        run("cp prog old; edit 80");
        const QJsonDocument trial =
            json("$cli diff --run ./old ./prog --repeat 40 --fail-above 5 --keep kept --summary "
                 "kept/summary.md --format json && exit 1; (($? == 3))");
        QCOMPARE(trial["verdict"], "regression");
        QCOMPARE(trial["regressions"][0]["name"], "tuned");
        QVERIFY(trial["paired"].toBool() && trial["runs"].toInt() < 40);
        QVERIFY(trial["interval_percent"][0].toDouble() < 51 && trial["interval_percent"][1].toDouble() > 47);
        QVERIFY(run("cat kept/summary.md").contains("| `tuned` |"));
        QCOMPARE(json("$cli diff kept/before.data kept/after.data --fail-above 5 --format json || true"), trial);
    }

    void aLongerSleepIsNoticedAndIsARegressionInWallTime() {
        run("$cli diff --run './prog; sleep 0.01' './prog; sleep 0.4' --repeat 9 --keep . 2>log");
        QVERIFY2(run("cat log").contains("Elapsed time grew"), qPrintable(run("cat log")));
        QCOMPARE(json("$cli diff before.data after.data --event wall-time --format json")["verdict"], "regression");
    }

    void aFailingCommandGetsNoVerdict() {
        const QString trial = "$cli diff --run ./prog './prog; echo broken; exit 7' --repeat 2";
        const QString errors = run(trial + " 2>&1 && exit 1; (($? == 1))");
        QVERIFY2(errors.contains("status 7") && errors.endsWith("broken"), qPrintable(errors));
        QCOMPARE(json(trial + " --ignore-failure --format json")["runs"], 2);
    }

    void theSourceIsAlignedAcrossAnEdit() {
        run("$cli record -o a ./prog; sed -i '1i // one\\n// two' prog.c; edit 160; $cli record -o b ./prog; edit 1");
        const QJsonDocument changes = json("$cli diff a b --lines --format json");
        QCOMPARE(changes["function"], "tuned");
        QJsonObject line;
        for (const QJsonValue row : changes["lines"].toArray())
            line = row["edit"] == "changed" ? row.toObject() : line;
        QCOMPARE(line["line_after"].toInt(), line["line_before"].toInt() + 2);
        QCOMPARE(line["text_before"].toString() + line["text_after"].toString(), "    SPIN(40);    SPIN(160);");
        QVERIFY(line["significant"].toBool() && line["delta_low"].toDouble() < 120e6 &&
                line["delta_high"].toDouble() > 120e6);
    }

    void theHistoryListsPinsAndOpensRuns() {
        SKIP_UNLESS_INSTALLED("git");
        run("git init -q; git add prog.c; git -c user.name=a -c user.email=a commit -qm a;"
            "$cli record --history ./prog; edit 120; $cli record --history -o mine.data ./prog; edit 1;"
            "$cli runs @2 --pin --note '=first'");
        const QJsonValue runs = json("$cli runs --function tuned --format json")["runs"];
        const QString commit = run("git rev-parse --short HEAD");
        QCOMPARE(runs[0]["commit"], commit + '+');
        QCOMPARE(runs[1]["commit"], commit);
        QVERIFY(runs[1]["pinned"].toBool() && runs[1]["note"] == "=first" && runs[1]["command"] == "./prog");
        QVERIFY(std::abs(runs[0]["change_percent"].toDouble() - 100) < 30);
        QVERIFY(std::abs(runs[0]["function_total"].toDouble() - 120e6) < 30e6);
        QVERIFY(run("$cli diff @pinned @1 --lines").contains(QRegularExpression(R"(SPIN\(40\); +~ .*SPIN\(120\))")));
        QVERIFY(run("$cli runs @1 --delete; ls mine.data; $cli report @2 2>&1 || true").contains("no run @2"));
    }

    void aRunOutlivesRecordingOverItsFileAndScriptsHaveTheirOwnBaselines() {
        run("echo ./prog | tee a.sh >b.sh; $cli record --history -o mine.data sh a.sh; $cli runs @1 --pin;"
            "for script in a b; do $cli record --history -o mine.data sh $script.sh; done");
        const QJsonValue runs = json("$cli runs --format json")["runs"];
        QVERIFY(runs[2]["pinned"].toBool() && runs[1]["change_percent"].isDouble());
        QVERIFY(runs[0]["change_percent"].isNull());
    }

    void onlyRunsOfOneProgramShareABaseline_data() {
        QTest::addColumn<QString>("pinned");
        QTest::addColumn<QString>("next");
        QTest::addColumn<bool>("isShared");
        QTest::newRow("from another folder") << "one/prog" << "--folder one ./prog" << true;
        QTest::newRow("another project's") << "one/prog" << "two/prog" << false;
        QTest::newRow("builds of a repository") << "repo/debug/prog" << "repo/prog" << true;
        QTest::newRow("a worktree") << "repo/prog" << "tree/prog" << true;
        QTest::newRow("a tool in two projects") << "--folder one env ./prog" << "--folder two env ./prog" << false;
        QTest::newRow("two shell commands") << "sh -c 'one/prog;'" << "sh -c 'two/prog;'" << false;
        QTest::newRow("a restarted server") << "-p $(serve 9001)" << "-p $(serve 9001)" << true;
        QTest::newRow("two servers") << "-p $(serve 9001)" << "-p $(serve 9002)" << false;
    }

    void onlyRunsOfOneProgramShareABaseline() {
        SKIP_UNLESS_INSTALLED("git");
        QFETCH(const QString, pinned);
        QFETCH(const QString, next);
        QFETCH(const bool, isShared);
        run(QString(R"(git init -q repo; git -C repo -c user.name=a -c user.email=a commit -qm a --allow-empty
            git -C repo worktree add -q ../tree
            for folder in one two repo repo/debug tree; do mkdir -p $folder; cp prog $folder; done
            serve() { ./prog $1 >/dev/null & await "grep -q $1 /proc/$!/cmdline"; echo $! | tee -a servers; }
            record() { $cli record --history --duration 0.2 "$@"; }
            record %1; $cli runs @1 --pin; record %2; [ ! -e servers ] || xargs kill <servers)")
                .arg(pinned, next));
        const QJsonValue runs = json("$cli runs --format json")["runs"];
        QVERIFY(runs[1]["pinned"].toBool());
        QCOMPARE(runs[0]["change_percent"].isDouble(), isShared);
    }

    void recordersAtOnceEachGetTheirOwnRun() {
        run("for n in 1 2 3 4 5 6; do $cli record --history ./prog $n & done; wait");
        QSet<QString> commands;
        for (const QJsonValue listed : json("$cli runs --format json")["runs"].toArray())
            commands << listed["command"].toString();
        QCOMPARE(commands.size(), 6);
    }

    void aRunIsListedOnceItsRecorderHasEndedEvenByACrash() {
        const QStringList counts = run(R"(count() { $cli runs --format csv | tail -n +2 | wc -l; }
            $cli record --history ./prog 60000 & await 'find cache -name "*.partial" -size +1 | grep -q .'
            count; kill -KILL $!; wait $! || true; await '(($(count) == 1))'; count)")
                                       .split('\n');
        QCOMPARE(counts, QStringList({"0", "1"}));
        QCOMPARE(json("$cli runs --format json")["runs"][0]["interrupted"], true);
    }
};

EMBER_TEST(RepeatedRunsTest)

}  // namespace ember

#include "repeated_runs_test.moc"
