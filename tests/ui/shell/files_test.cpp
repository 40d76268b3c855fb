#include "core/capture/plan/past_setups.h"
#include "core/features/compare/compared_profile.h"
#include "core/history/run_history.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"
#include "ui/features/counters/count_page.h"
#include "ui/kit/save_bar.h"
#include "ui/shell/pages/profile_page.h"

#include <QPushButton>
#include <QSemaphore>

namespace ember {

// What the window does with files: those of its runs, and those that it saves.
class FilesTest : public QObject {
    Q_OBJECT

    static bool recordsAnotherRun(WindowDriver& user, const char* action) {
        const auto& profile = user.window.session().profile();
        const Path before = profile ? profile->document()->path() : Path();
        user.find<QAction>(action).trigger();
        return QTest::qWaitFor([&] { return profile && profile->document()->path() != before; }, waitTimeout);
    }

    // It goes on when the semaphore is released.
    static std::shared_ptr<QSemaphore> startHeldSave(WindowDriver& user, bool fails) {
        auto gate = std::make_shared<QSemaphore>();
        user.find<SaveBar>().start(toPath(user.pathOf("out")), {}, [gate, fails](OutputFile& output, Progress&) {
            output.append("half");
            gate->acquire();
            if (fails)
                throw Error("the disk is full");
            output.append(" and half");
        });
        return gate;
    }

    static RecordSettings shortRun(const QString& output) {
        return {.target = {.command = {"sh", "-c", "i=0; while [ $i -lt 200000 ]; do i=$((i + 1)); done"}},
                .sink = {.path = output}};
    }

private slots:
    void cleanup() {
        forgetSetups();
        std::filesystem::remove_all(runFolder());
    }

    void theThirdRunLeavesTheFirstAndIsComparedWithTheSecond() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        WindowDriver user;
        rememberSetup(shortRun({}));
        QVERIFY(recordsAnotherRun(user, "recordAgain"));
        user.window.profilePage().showPage("functions");
        QVERIFY(recordsAnotherRun(user, "recordAgain"));
        QCOMPARE(user.window.profilePage().currentPage(), "functions");
        QVERIFY(recordsAnotherRun(user, "recordAndCompare"));
        const std::vector<Run> runs = listRuns();
        QCOMPARE(runs.size(), 3U);
        QCOMPARE(user.window.session().profile()->document()->baseline()->paths.front(), runs[1].path);
        QVERIFY(user.shows("vs. the previous run"));
    }

    void aFileThatTheUserNamedIsNotRecordedOverEither() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        WindowDriver user;
        rememberSetup(shortRun(user.pathOf("mine.data")));
        QVERIFY(recordsAnotherRun(user, "recordAgain"));
        const QByteArray first = user.read("mine.data");
        QVERIFY(recordsAnotherRun(user, "recordAgain") && recordsAnotherRun(user, "recordAgain"));
        QVERIFY(!first.isEmpty() && user.read("mine.data") == first);
        QCOMPARE(QDir(user.pathOf({})).entryList({"mine*.data"}).size(), 3);
    }

    void runsOfOneSecondGetTheirOwnNamesAndStayOneSeries() {
        const QTemporaryDir folder;
        const Path named = toPath(folder.filePath("app.v2.data"));
        const QDateTime time({2027, 1, 31}, {14, 25, 1});
        writeOutput(newRunFileLike(named, time), "");
        const Path second = newRunFileLike(named, time);
        QCOMPARE(second.filename(), "app.v2-20270131-142501-2.data");
        QCOMPARE(seriesOf(second), named);
    }

    void quittingWaitsForASaveWhichShowsItsProgress() {
        WindowDriver user;
        const auto gate = startHeldSave(user, false);
        const auto release = qScopeGuard([&] { gate->release(); });
        QVERIFY(!user.window.close());
        QTRY_VERIFY(user.shows("Writing out: 4") && user.shows("will close"));
        gate->release();
        QTRY_VERIFY(!user.window.isVisible());
        QCOMPARE(user.read("out"), "half and half");
    }

    void theWindowStaysIfTheSaveThatItWaitedForFails() {
        WindowDriver user;
        const auto gate = startHeldSave(user, true);
        user.window.close();
        gate->release();
        QTRY_VERIFY(user.shows("the disk is full"));
        QVERIFY(user.window.isVisible() && !QFile::exists(user.pathOf("out")));
    }

    void savingReplacesNeitherTheOpenFileNorItsBaseline() {
        WindowDriver user;
        QVERIFY(user.openFolded("main 1\n"));
        user.exportAs("ember", user.pathOf("a.ember"));
        user.exportAs("ember", user.pathOf("b.ember"));
        const QByteArray saved = user.read("a.ember");
        user.window.openWith({user.pathOf("a.ember")}, {}, user.pathOf("b.ember"));
        QTRY_VERIFY(comparisonOf(*user.window.session().profile()));
        user.window.profilePage().showPage("tree");
        for (const char* name : {"a.ember", "b.ember"}) {
            user.exportAs("ember", user.pathOf(name));
            QVERIFY(user.shows(QString(name) + " is "));
            QCOMPARE(user.read(name), saved);
        }
    }

    void exportedCountsNeverReplaceTheFileThatTheyCameFrom() {
        WindowDriver user;
        user.window.open(user.write("counts.csv", "1000,,cycles,100,100.00,,\n"));
        CountRuns& runs = user.find<CountPage>().runs();
        QTRY_VERIFY(runs.shown());
        QVERIFY(errorFrom([&] {
                    writeOutput(toPath(user.pathOf("counts.csv")), "", runs.outputOptions());
                }).contains("Choose a different output file"));
    }
};

EMBER_TEST(FilesTest)

}  // namespace ember

#include "files_test.moc"
