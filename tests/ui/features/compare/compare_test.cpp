#include "core/capture/host/shell_words.h"
#include "core/capture/plan/installed_files.h"
#include "core/capture/plan/past_setups.h"
#include "core/features/compare/compared_profile.h"
#include "core/query/views.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"
#include "tests/support/workshop.h"
#include "ui/session/view_page.h"
#include "ui/shell/pages/profile_page.h"

#include "ui/kit/table/table_view.h"
#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QDialog>
#include <QJsonDocument>
#include <QLineEdit>
#include <QSettings>
#include <QToolButton>

namespace ember {
namespace {

constexpr auto stacksBefore = "main;slow 901\nmain;gone 200\nmain;same 100\n";
constexpr auto stacksAfter = "main;slow 101\nmain;same 104\n";

QStringList cellsOfRow(const TableView& table, int row) {
    QStringList cells;
    for (int column = 0; column < table.model()->columnCount(); ++column) {
        if (!table.isColumnHidden(column))
            cells << table.model()->index(row, column).data().toString();
    }
    return cells;
}

bool isComparing(WindowDriver& user) {
    const auto& profile = user.window.session().profile();
    return profile && comparisonOf(*profile) && user.graph().scene().profile == profile;
}

}  // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void recordingTheFixedDemoShowsProcessPixelAsTheGain() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        WindowDriver user;
        const Workshop shop("$cli record -o perf.data '" + demoProgramPath() + "'");
        user.window.open(toQString(shop.path("perf.data")));
        QVERIFY(user.waitForGraph());
        user.find<QAction>("recordAndCompare")
            .trigger();  // with no set-up to repeat, it only offers the file's program
        QCOMPARE(user.find<QLineEdit>("command").text(), joinWords({demoProgramPath()}));
        user.find<QDialog>().reject();

        rememberSetup({.target = {.command = {demoProgramPath(), "--fixed"}},
                       .sink = {.path = toQString(shop.path("perf.data"))}});
        user.find<QAction>("recordAndCompare").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(isComparing(user), waitTimeout);

        auto* gain = user.find<QWidget>("gains").findChild<QToolButton*>();
        QVERIFY(gain && gain->text().startsWith("process_pixel −"));
        QVERIFY(user.shows("Elapsed time") && user.shows("vs. the previous run"));
        QTest::mouseClick(gain, Qt::LeftButton);
        QVERIFY(user.selection().startsWith("process_pixel("));
        QCOMPARE(user.window.profilePage().currentPage(), "changes");
        user.window.profilePage().showPage("flame");
        QTRY_VERIFY(user.find<QWidget>("changeGrid").isVisible() && user.shows("significant"));

        Session& session = user.window.session();
        const Weight slow = comparisonOf(*session.profile())->comparison().whole().before;
        for (const auto change : {&Session::swapSides, &Session::reload}) {
            (session.*change)();
            QTRY_VERIFY_WITH_TIMEOUT(!session.loadingProgress(), waitTimeout);
            QCOMPARE(session.profile()->costs().all(), slow);
        }
    }

    void everyViewShowsBothSides() {
        WindowDriver user;
        const auto& changes = user.find<TableView>("changes");
        new QAbstractItemModelTester(changes.model(), &user.window);
        QVERIFY(user.openFolded(stacksAfter));
        user.window.session().compareWith(toPath(user.write("before", stacksBefore)));
        QTRY_VERIFY(isComparing(user));
        QVERIFY(user.shows("Samples 1,201 → 205 (−83%)"));
        QVERIFY(user.rectOf("gone").isEmpty() && user.rectOf("same").width() > user.rectOf("slow").width());
        user.find<QWidget>("widths").setProperty("currentIndex", raw(Side::Before));
        QTRY_VERIFY(user.rectOf("gone").width() > user.rectOf("same").width());
        user.exportAs("svg", user.pathOf("change.svg"));
        QVERIFY(user.read("change.svg").contains("200 → 0: −200 (gone), significant"));

        user.window.profilePage().showPage("functions");
        QTRY_COMPARE(cellsOfRow(changes, 0).mid(0, 3), QStringList({"901", "101", "−800 (−89%)"}));
        QCOMPARE(cellsOfRow(changes, 2).mid(0, 3), QStringList({"100", "104", "≈ +4 (+4.0%)"}));
        user.exportAs("json", user.pathOf("rows.json"));
        QCOMPARE(QJsonDocument::fromJson(user.read("rows.json"))["rows"][1]["delta"], -200);

        user.window.session().addStep(DropFunction{{"slow"}});
        user.find<QCheckBox>("shares").click();
        QTRY_COMPARE(cellsOfRow(changes, 0).mid(0, 2).join(' ').contains('%'), true);
        QVERIFY(user.shows("Samples 300 → 104"));
        user.find<QCheckBox>("shares").click();

        user.window.profilePage().showPage("tree");
        const auto& tree = *user.window.profilePage().currentView().findChild<TableView*>();
        QTRY_COMPARE(cellsOfRow(tree, 1), QStringList({"200", "0", "−200 (gone)", "gone"}));

        user.find<QAction>("swapSides").trigger();
        QTRY_VERIFY(user.shows("Samples 104 → 300"));
        user.find<QAction>("stopComparing").trigger();
        QTRY_VERIFY(!comparisonOf(*user.window.session().profile()));
        QVERIFY(!user.shows("→"));
    }

    void aBaselineThatDoesNotFitSaysWhyAndLosesNothing() {
        WindowDriver user;
        QVERIFY(user.openFolded(stacksAfter));
        user.window.session().compareWith(toPath(user.pathOf("missing")));
        QTRY_VERIFY(user.shows("No such file"));
        user.window.session().compareWith(toPath(user.write("other", "a 1 1.0:          5 cycles:\n")));
        QTRY_VERIFY(user.shows("the baseline does not have this event"));
        QTRY_VERIFY(!user.rectOf("slow").isEmpty());
    }

    void aSavedFileOpensInItsView() {
        WindowDriver user;
        QVERIFY(user.openFolded(stacksBefore));
        user.click("slow");
        user.window.session().addStep(DropFunction{{"gone"}});
        user.window.profilePage().showPage("tree");
        const ViewState view = user.window.session().view();
        user.exportAs("ember", user.pathOf("saved.ember"));

        WindowDriver other;
        other.window.open(user.pathOf("saved.ember"));
        QTRY_VERIFY(other.window.session().profile());
        QVERIFY(other.window.session().view() == view);
        QCOMPARE(other.window.profilePage().currentPage(), "tree");
        QCOMPARE(other.window.session().profile()->costs().all(), 1001U);
    }

    void closingLetsGoOfTheRecordingWhateverWasShown() {
        WindowDriver user;
        user.window.openWith({demoSamplePath()}, {}, demoSamplePath());
        QVERIFY(user.waitForGraph());
        user.click("process_pixel");
        for (const char* page : viewNames) {
            user.window.profilePage().showPage(page);
            WindowDriver::waitUntilIdle();
        }
        const std::weak_ptr<const Document> document = user.window.session().profile()->document();
        const std::weak_ptr<const CodeSource> code = user.window.session().profile()->recording().names().code;
        user.window.session().close();
        QTRY_VERIFY(document.expired());
        QTRY_VERIFY(code.expired());
    }

    void severalFilesOpenAsOne() {
        WindowDriver user;
        user.window.openWith({user.write("one", stacksBefore), user.write("two", stacksAfter)}, {});
        QVERIFY(user.waitForGraph());
        QCOMPARE(user.window.session().profile()->costs().all(), 1406U);
        QVERIFY(user.window.windowTitle().startsWith("one and 1 more"));
        user.window.session().addStep(BySource{{"two"}});
        QTRY_COMPARE(user.window.session().profile()->costs().all(), 205U);
    }

    void theBundledSampleFillsEveryViewAndEachExportsItsTable() {
        WindowDriver user;
        user.window.open(demoSamplePath());
        QVERIFY(user.waitForGraph());
        user.click("process_pixel");
        for (const auto& [page, text] : {std::pair("flame", "process_pixel"),
                                         {"functions", "process_pixel"},
                                         {"tree", "process_pixel"},
                                         {"source", "every pixel is a cache miss"},
                                         {"waits", "nanosleep"},
                                         {"samples", "prev_comm="},
                                         {"overview", "wall-time"}}) {
            user.window.profilePage().showPage(page);
            QCOMPARE(user.window.profilePage().currentPage(), page);
            WindowDriver::waitUntilIdle();
            user.exportAs("csv", user.pathOf(page + QString(".csv")));
            QVERIFY2(user.read(page + QString(".csv")).contains(text), page);
        }
        user.exportAs("png", user.pathOf("view.png"));
        QCOMPARE(QImage(user.pathOf("view.png")).size(), user.window.profilePage().size());
        user.exportAs("pprof", user.pathOf("p.pb.gz"));
        QCOMPARE(loadFile(toPath(user.pathOf("p.pb.gz"))).events()[{}].samples.totalWeight(),
                 user.window.session().profile()->costs().all());
    }
};

EMBER_TEST(CompareTest)

}  // namespace ember

#include "compare_test.moc"
