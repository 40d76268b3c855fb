#include "core/base/output_file.h"
#include "core/capture/plan/past_setups.h"
#include "core/table/mapped.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"
#include "tests/support/workshop.h"
#include "ui/features/compare/changes_view.h"
#include "ui/features/runs/run_list_view.h"
#include "ui/features/runs/trend_chart.h"

#include <QAbstractItemModelTester>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QToolButton>

namespace ember {

class RunsTest : public QObject {
    Q_OBJECT

    static void build(const Workshop& shop, int milliseconds) {
        shop.run(QString("sed 's/SPIN(40)/SPIN(%1)/' $programs/edited.c >prog.c; gcc -O1 -g -I$programs prog.c -o prog")
                     .arg(milliseconds));
    }

    static bool opensAnother(WindowDriver& user, const std::function<void()>& act) {
        const Session& session = user.window.session();
        const auto before = session.profile();
        act();
        const bool isOpen = QTest::qWaitFor([&] { return session.profile() != before; }, waitTimeout);
        WindowDriver::waitUntilIdle();
        return isOpen;
    }

    static const Comparison& comparisonIn(WindowDriver& user) {
        return comparisonOf(*user.window.session().profile())->comparison();
    }

private slots:
    void cleanup() {
        QSettings().clear();
        forgetSetups();
        std::filesystem::remove_all(runFolder());
    }

    void fiveRunsWithEditsLeadBackToTheChangedLine() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop("");
        WindowDriver user;
        auto& list = user.find<RunListView>();
        auto& source = user.find<ChangesView>();
        new QAbstractItemModelTester(source.model(), &user.window);
        rememberSetup({.target = {.command = {toQString(shop.path("prog"))}}, .sink = {.path = {}}});
        const auto recordAgain = [&] { user.find<QAction>("recordAgain").trigger(); };
        const auto click = [&](QPoint place) { QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, place); };
        for (const int milliseconds : {40, 200, 80, 120}) {
            build(shop, milliseconds);
            QVERIFY(opensAnother(user, recordAgain));
            QCOMPARE(list.isVisible(), milliseconds != 40);
        }
        QVERIFY(opensAnother(user, [&] { click(list.pinRectOf(3).center()); }));
        build(shop, 300);
        QVERIFY(opensAnother(user, recordAgain));
        QCOMPARE(user.find<QLabel>("verdict").text(), "Regression");
        QVERIFY(user.shows("cannot show how much runs vary"));

        QVERIFY(opensAnother(user, [&] { click(list.visualItemRect(list.item(3)).center()); }));
        user.find<QWidget>("losses").findChild<QToolButton*>()->click();
        QTRY_VERIFY(source.isVisible() && source.currentIndex().isValid());
        QCOMPARE(source.currentIndex().siblingAtColumn(ChangesView::TextBefore).data(), "    SPIN(40);");
        QCOMPARE(source.currentIndex().siblingAtColumn(ChangesView::TextAfter).data(), "    SPIN(200);");
        QVERIFY(user.runCopiedCommand({}).out.contains("SPIN(200)"));

        WindowDriver::waitUntilIdle();
        const std::vector<std::optional<double>>& trend = user.find<TrendChart>().trend().values;
        QCOMPARE(trend.size(), 5U);
        QVERIFY2(std::abs(trend[1].value_or(0) - 200e6) < 30e6, "of the selected function, and not the whole");
    }

    void theDialogsRepeatARunAndRecordTwoInTurns() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop("");
        build(shop, 40);
        WindowDriver user;
        const QString program = toQString(shop.path("prog"));
        rememberSetup({.target = {.command = {program}}, .sink = {.path = {}}});
        for (const char* command : {"recordAgain", "recordAndCompare"})
            QVERIFY(opensAnother(user, [&] { user.find<QAction>(command).trigger(); }));
        QVERIFY(user.shows("same binaries"));

        user.pressButton("Repeat…");
        user.find<QSpinBox>("repeats").setValue(3);
        QVERIFY(opensAnother(user, [&] { user.find<QPushButton>("start").click(); }));
        QCOMPARE(comparisonIn(user).runs(Side::After).count(), 3U);

        user.pressButton("Run in Turns…");
        QCOMPARE(user.find<QLineEdit>("commandAfter").text(), program);
        QCOMPARE(user.find<QLineEdit>("commandBefore").text(), "");
        QCOMPARE(user.find<QDialog>("trialDialog").focusWidget(), &user.find<QLineEdit>("commandBefore"));
        user.find<QLineEdit>("commandBefore").setText(program);
        user.find<QLineEdit>("commandAfter").setText(program + " 5");
        QVERIFY(opensAnother(user, [&] { user.find<QPushButton>("startTrial").click(); }));
        QVERIFY(comparisonIn(user).isPaired());
        QCOMPARE(user.find<QLabel>("verdict").text(), "Improvement");
        QCOMPARE(listRuns().size(), 5U);
    }

    void runsAreDeletedOnlyOnceConfirmedAndAnotherWindowFollows() {
        for (const char* program : {"one", "two"})
            writeOutput(newRunFile(program), std::string(1024, 'x'));
        const WindowDriver other;
        const WindowDriver user;
        auto& summary = user.find<QAbstractButton>("runSummary");
        QTRY_COMPARE(summary.text(), "2 recorded runs, 2.0 KiB");
        summary.click();
        user.find<RunListView>().setCurrentRow(0);
        user.find<QToolButton>("editNote").click();
        user.find<QInputDialog>().setTextValue("<b>noted");
        user.find<QInputDialog>().accept();
        QCOMPARE(listRuns().front().note, "<b>noted");
        user.find<QToolButton>("deleteRuns").click();
        QCOMPARE(listRuns().size(), 2U);
        user.find<QPushButton>("confirmDeleting").click();
        QCOMPARE(listRuns().size(), 1U);
        QTRY_COMPARE(other.find<RunListView>().count(), 1);
    }

    void pastTheLimitItOffersTheOldestRunsThatNobodyMarked() {
        for (const int age : {1, 2, 3, 4}) {
            QFile file(newRunFile("app" + QString::number(age)));
            QVERIFY(file.open(QFile::WriteOnly) && file.resize(historySizeLimit / 3));  // sparse
            file.setFileTime(QDateTime::currentDateTime().addDays(-age), QFile::FileModificationTime);
        }
        setPinned(listRuns().back(), true);
        const WindowDriver user;
        user.find<QAction>("recordedRuns").trigger();
        QTRY_VERIFY(user.shows("more than 2.0 GiB"));
        WindowDriver::waitUntilIdle();
        user.pressButton("Clean Up…");
        user.find<QPushButton>("confirmDeleting").click();
        QCOMPARE(mapped(listRuns(), &Run::program), QStringList({"app1", "app4"}));
    }
};

EMBER_TEST(RunsTest)

}  // namespace ember

#include "runs_test.moc"
