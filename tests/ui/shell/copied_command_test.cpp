#include "core/formats/ember/ember_file.h"
#include "core/formats/open_recording.h"
#include "core/heap/tick_events.h"
#include "core/query/filter/default_event.h"
#include "core/query/views.h"
#include "core/table/short_names.h"
#include "core/table/units.h"
#include "tests/support/grouped_file.h"
#include "tests/support/lines_program.h"
#include "tests/support/random_filter.h"
#include "tests/support/real_perf.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"
#include "ui/features/overview/finding_list.h"
#include "ui/features/overview/overview_page.h"
#include "ui/kit/labels.h"
#include "ui/session/user_settings.h"
#include "ui/session/view_page.h"
#include "ui/shell/pages/profile_page.h"
#include "ui/shell/search_box.h"

#include "core/features/compare/change_report.h"
#include "ui/kit/table/table_view.h"
#include <QAbstractButton>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QTabBar>

namespace ember {
namespace {

// A user who copies the command of a view, and pastes it into a shell in another folder.
class Copier : public WindowDriver {
public:
    Session& session() { return window.session(); }

    void showPage(const char* page) const {
        waitUntilIdle();
        window.profilePage().showPage(page);
        waitUntilIdle();
    }

    QString save(const QString& name, const Recording& recording, const SaveOptions& options = {}) const {
        Progress progress;
        return write(name, QByteArray::fromStdString(encodeEmber(recording, options, progress)));
    }

    QByteArray outputOfCommand(const QString& moreWords) const {
        waitUntilIdle();
        find<QAction>("copyCommand").trigger();
        const QString line = QGuiApplication::clipboard()->text() + ' ' + moreWords;
        const Outcome outcome =
            runProgram("sh", {"-c", "PATH=$(dirname \"$0\"):$PATH; " + line, EMBER_CLI}, {}, pathOf({}));
        return outcome.status == 0 ? outcome.out : (line + ": " + outcome.errors).toUtf8();
    }

    QByteArray shownTable() {
        waitUntilIdle();
        QBuffer table;
        table.open(QIODevice::WriteOnly);
        Progress progress;
        window.profilePage().currentView().table()(*session().profile(), TableFormat::Csv, table, progress);
        return table.data();
    }

    void search(const QString& text) const { find<SearchBox>().findChild<QLineEdit*>()->setText(text); }
};

// The name and the weight of each row, without what depends on which rows are open.
QByteArrayList rowsOfTree(const QByteArray& table) {
    QByteArrayList rows = table.split('\n');
    const qsizetype parent = rows.front().split(',').indexOf("parent");
    for (QByteArray& row : rows) {
        QByteArrayList cells = row.split(',');
        cells.resize(std::max(cells.size(), parent + 1));
        cells.removeAt(parent);
        row = cells.join(',');
    }
    return rows;
}

// The bundled demo has code, times and waits. With branch records, data addresses and a heap too, every view applies.
Recording recordingForEveryView() {
    Progress progress;
    const Recording demo = openRecording(EMBER_SOURCE_DIR "/resources/demo.ember", {}, progress);
    Measurements measurements = demo.measurements();
    SampleTable& samples = measurements.events[defaultEvent(demo)].samples;
    for (const StackId stack : samples.stack) {
        const auto& [caller, leaf] = demo.stacks()[stack];
        samples.dataAddress.push_back(ProcessAddress{0x1000 + raw(stack)});
        samples.branches.push_back({std::uint32_t(measurements.branches.size()), 1});
        measurements.branches.push_back({caller == StackId::Empty ? leaf : demo.stacks()[caller].key, leaf});
    }
    if (!heapAllocated.in(demo)) {
        Table<HeapOwnerId, HeapOwner> owners;
        std::vector<HeapTick> ticks;
        for (std::size_t row = 0; row < samples.size(); row += 10) {
            const HeapCell cell = HeapCell::of(owners.add({samples.stack[row], samples.thread[row]}), 100);
            ticks.push_back({samples.time[row], MemoryKind::Heap, {{cell, {4100, 1}, 41}}});
        }
        addHeapEvents(measurements, demo.names(), owners, ticks, 4096);
    }
    return {measurements, demo.names()};
}

#define COMPARE_TABLES(user) QCOMPARE((user).outputOfCommand("--format csv"), (user).shownTable())

// Each of these holds the current view against the output of its command.

void compareTables(Copier& user) {
    QVERIFY(user.shownTable().count('\n') > 1);
    COMPARE_TABLES(user);
}

// An export is computed afresh, so it could agree with the command while the screen does not.
void compareTablesAndRowsOnScreen(Copier& user) {
    compareTables(user);
    int rows = 0;  // of the longest table, since Samples also shows one sample's stack
    for (const auto* table : user.window.profilePage().currentView().findChildren<QAbstractItemView*>())
        rows = std::max(rows, table->isVisible() ? table->model()->rowCount() : 0);
    QCOMPARE(rows, user.shownTable().count('\n') - 1);
}

void compareFlameGraphs(Copier& user) {
    const QString svg = user.outputOfCommand("-o -");
    const FlameScene& scene = user.graph().scene();
    QCOMPARE(scene.profile, user.session().profile());
    QVERIFY(scene.layout.frames.size() > 5);
    for (const FlameFrame& frame : std::span(scene.layout.frames).subspan(1)) {
        const std::string& name = scene.profile->recording().functions()[frame.node.function].name;
        const QString tooltip =
            QString("%1\nTotal: %2 (%3)")
                .arg(shortNames(name).back(), formatWeight(scene.profile->event(), frame.node.total),
                     formatPercent(frame.node.total, scene.profile->costs().all()));
        QVERIFY2(svg.contains("<title>" + tooltip.toHtmlEscaped()), qPrintable(tooltip));
    }
}

// The command opens every row, and the window only some.
void compareTrees(Copier& user) {
    const QByteArrayList printed = rowsOfTree(user.outputOfCommand("--format csv --percent-limit 0"));
    const QByteArrayList shown = rowsOfTree(user.shownTable());
    QVERIFY(shown.size() > 5);
    for (const QByteArray& row : shown)
        QVERIFY2(printed.contains(row), row.constData());
}

void compareHotLinesAndSource(Copier& user) {
    compareTablesAndRowsOnScreen(user);
    user.session().select(functionNamed(user.session().profile()->recording(), "process_pixel"));
    compareTables(user);
}

void compareOverviews(Copier& user) {
    compareTables(user);
    const QString printed = user.outputOfCommand({});
    const auto findings = user.find<OverviewPage>().findChild<FindingList*>()->findChildren<ElidedLabel*>();
    QVERIFY(!findings.empty());
    for (const ElidedLabel* finding : findings)
        QVERIFY2(printed.contains(finding->text() + '\n'), qPrintable(finding->text()));
}

}  // namespace

class CopiedCommandTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void everyViewAgreesWithItsCommand_data() {
        QTest::addColumn<QString>("view");
        for (const char* name : viewNames)
            QTest::newRow(name) << name;
    }

    void everyViewAgreesWithItsCommand() {
        const QMap<QString, void (*)(Copier&)> comparisons{{"flame", compareFlameGraphs},
                                                           {"functions", compareTablesAndRowsOnScreen},
                                                           {"tree", compareTrees},
                                                           {"source", compareHotLinesAndSource},
                                                           {"waits", compareTablesAndRowsOnScreen},
                                                           {"samples", compareTablesAndRowsOnScreen},
                                                           {"overview", compareOverviews},
                                                           {"branches", compareTablesAndRowsOnScreen},
                                                           {"memory", compareTablesAndRowsOnScreen},
                                                           {"data", compareTables},
                                                           {"changes", compareTables}};
        QFETCH(const QString, view);
        QVERIFY2(comparisons.contains(view), "A new view needs a comparison with its command here.");
        Copier user;
        user.window.open(user.save("all.ember", recordingForEveryView(), {{CodeToEmbed::Extent::All}}));
        QVERIFY(user.waitForGraph());
        if (view == "changes")
            user.session().compareWith(toPath(user.pathOf("all.ember")));
        user.showPage(qPrintable(view));
        QCOMPARE(user.window.profilePage().currentPage(), view.toStdString());
        comparisons[view](user);
        // Or else the command's options would hide that the two start from different defaults.
        QVERIFY(!QGuiApplication::clipboard()->text().contains("--event"));

        const Profile& profile = *user.session().profile();
        const Nanoseconds length = profile.recording().timeSpan()->length();
        user.session().navigate({.filter = {profile.filter().event, {TimeRange{length / 10, length}, HideKernel()}}});
        Copier::waitUntilIdle();
        comparisons[view](user);
    }

    void forgettingCorrectionsReachesTheOpenRecording() {
        storeOwnership({.notMine = {"prog"}});
        Copier user;
        QVERIFY(user.openFolded("main;a 1\n"));
        user.showPage("overview");
        user.outputOfCommand({});
        QVERIFY(QGuiApplication::clipboard()->text().contains("--not-mine prog"));
        user.find<QAction>("settings").trigger();
        user.find<QAbstractButton>("forgetOwnership").click();
        user.find<QDialog>().accept();
        user.outputOfCommand({});
        QVERIFY(!QGuiApplication::clipboard()->text().contains("--not-mine"));
    }

    void theOverviewWarnsOfWhatTheCommandsWarnOf() {
        Copier user;
        user.window.openWith({user.save("a.ember", RecordingBuilder().event("cycles").sample("main").build()),
                              user.save("b.ember", RecordingBuilder().event("faults").sample("main").build())},
                             {});
        QVERIFY(user.waitForGraph());
        user.showPage("overview");
        const char* warning = "1 of the sources ha";
        QVERIFY(user.outputOfCommand("2>&1").contains(warning));
        QVERIFY(user.shows(warning));
    }

    void tablesUnderAnyFilterGroupingOrderAndSearch_data() {
        QTest::addColumn<bool>("isMerged");
        QTest::addColumn<bool>("isCompared");
        QTest::newRow("plain") << false << false;
        QTest::newRow("compared") << false << true;
        QTest::newRow("merged and compared") << true << true;
    }

    void tablesUnderAnyFilterGroupingOrderAndSearch() {
        QFETCH(const bool, isMerged);
        QFETCH(const bool, isCompared);
        Copier user;
        QStringList files{user.save("it's.ember", randomRecording(1))};
        if (isMerged)
            files << user.save("more.ember", randomRecording(2));
        user.window.openWith(files, {}, isCompared ? user.save("before.ember", randomRecording(3)) : QString());
        QVERIFY(user.waitForGraph());
        for (unsigned seed = 0; seed < 24; ++seed) {
            if (isMerged && seed == 12)
                user.session().swapSides();
            user.showPage("functions");
            user.session().setBasis(seed % 5 == 0 ? Basis::Relative : Basis::Absolute);
            user.session().setFilter(randomFilter(user.session().profile()->recording(), seed));
            user.find<QTabBar>("grouping").setCurrentIndex(int(seed % 2 == 0 ? 0 : seed / 2 % 5));
            const bool isDescending = seed / 4 % 2 == 1;
            const Recording& recording = user.session().profile()->recording();
            const std::string lastEvent = "self:" + recording.events()[EventId(recording.events().size() - 1)].name;
            const std::array<std::string, 5> keys{"self", "total", "name", "detail", lastEvent};
            user.find<TableView>("functions").setOrder({keys.at(seed % keys.size()), isDescending});
            user.find<TableView>("changes").setOrder(
                {ChangeQuery::keys.at(seed % ChangeQuery::keys.size()), isDescending});
            user.search(seed % 4 == 0 ? "A" : "");
            Copier::waitUntilIdle();
            if (user.session().profile()->costs().all() == 0)
                continue;
            COMPARE_TABLES(user);
            user.showPage("samples");
            user.find<QTabBar>("sampleScope").setCurrentIndex(int(seed % 2));
            user.find<QLineEdit>("sampleSearch").setText(seed % 3 == 0 ? "a" : "");
            COMPARE_TABLES(user);
        }
    }

    void anExclusionAfterATransformStaysAfterIt() {
        Copier user;
        user.window.open(user.save("a.ember", RecordingBuilder().sample("main;f@a").sample("main;g@b;h@c").build()));
        QVERIFY(user.waitForGraph());
        user.session().setFilter({.steps = {ByModule{{"a"}, true}, CollapseFunction{{"g"}}, ByModule{{"c"}, true},
                                            DropFunction{{"of an earlier build"}}}});
        user.showPage("functions");
        COMPARE_TABLES(user);
        QVERIFY(user.shownTable().contains("\ng,"));
    }

    void ratiosCanOrderTheRows() {
        Copier user;
        user.window.open(user.write("perf.data", groupedFile()));
        QVERIFY(user.waitForGraph());
        user.showPage("functions");
        for (const bool isDescending : {false, true}) {
            user.find<TableView>("functions").setOrder({"ipc", isDescending});
            COMPARE_TABLES(user);
        }
    }

    void theTreeHasTheSelectedRowHoweverLightAndItsBaseline() {
        Copier user;
        QVERIFY(user.openFolded("main;heavy 9000\nmain;light;leaf 2\n"));
        for (const bool isCompared : {false, true}) {
            if (isCompared)
                user.session().compareWith(toPath(user.write("before", "main;heavy 100\nmain;gone 900\n")));
            user.showPage("tree");
            for (const int direction : {1, 0}) {
                user.find<QTabBar>("treeDirection").setCurrentIndex(direction);
                user.session().select(functionNamed(user.session().profile()->recording(), "leaf"));
                const QByteArrayList printed = rowsOfTree(user.outputOfCommand("--format csv"));
                QVERIFY(user.shownTable().contains("\nleaf,"));
                for (const QByteArray& row : rowsOfTree(user.shownTable()))
                    QVERIFY2(printed.contains(row), (row + " in " + printed.join('\n')).constData());
            }
        }
    }

    void aSearchFindsAFunctionThatOnlyTheBaselineHas() {
        Copier user;
        user.window.openWith({user.write("after", "main 5\n")}, {}, user.write("before", "main;gone 900\n"));
        QVERIFY(user.waitForGraph());
        user.search("gone");
        user.showPage("functions");
        QVERIFY(user.shownTable().contains("\ngone,"));
        COMPARE_TABLES(user);
    }

    void theGraphKeepsItsZoomShapeOrderAndSearch() {
        Copier user;
        QVERIFY(user.openFolded("main;other 60\nmain;part;zebra 30\nmain;part;apple 10\n"));
        for (const bool isCompared : {false, true}) {
            if (isCompared)
                user.session().compareWith(toPath(user.pathOf("stacks.folded")));
            Copier::waitUntilIdle();
            user.click("part");
            user.find<QComboBox>("shape").setCurrentIndex(raw(FlameShape::Icicle));
            user.find<QComboBox>("order").setCurrentIndex(raw(FlameOrder::ByName));
            user.search("zeb");
            const QByteArray page = user.outputOfCommand("-o -");
            QVERIFY2(page.contains("<title>apple") && !page.contains("<title>other"), page.left(500).constData());
            QVERIFY(page.indexOf("<title>apple") < page.indexOf("<title>zebra"));
            QVERIFY(page.contains("isIcicle&quot;:true") && page.contains("firstSearch&quot;:&quot;zeb"));

            ViewState view = user.session().view();
            view.span = {0.5, 1};
            user.session().navigate(view);
            const QByteArray right = user.outputOfCommand("-o -");
            QVERIFY(right.contains("<title>zebra") && !right.contains("<title>apple"));
            user.session().navigate({});
        }
    }

    void theOverviewsFindingsFollowTheFilter() {
        Copier user;
        QVERIFY(user.openFolded("main;first 900\nmain;second 100\n"));
        user.session().addStep(DropFunction{{"first"}});
        user.showPage("overview");
        const QByteArray text = user.outputOfCommand({});
        QVERIFY2(text.contains("second") && !text.contains("first"), text.constData());
    }

    void hidingInlinedFunctionsKeepsRestoredCallers() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop(R"(cat >a.c <<'END'
volatile int calls;
APART void work(void) { SPIN(40); }
APART void tailCaller(void) { calls++; work(); }
int main(void) { tailCaller(); return 0; }
END
gcc -O2 -g -include $programs/spin.h -o prog a.c; record)");
        Copier user;
        user.window.open(toQString(shop.path("perf.data")));
        QVERIFY(user.waitForGraph());
        user.showPage("source");
        user.session().navigate({.filter = {.steps = {HideInlined()}}});
        QVERIFY(user.shownTable().contains("tailCaller"));
        COMPARE_TABLES(user);
    }

    void sourceFollowsInliningPanesAndSymbolFoldersAlsoWhenMerged() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const LinesProgram program;
        program.run("mkdir moved; mv prog moved; cp perf.data second.data; rm -rf ~/.debug");
        const QString file = toQString(program.path("perf.data"));
        for (const QStringList& files : {QStringList{file}, {file, toQString(program.path("second.data"))}}) {
            Copier user;
            user.window.openWith(files, {.folders = {program.path("moved")}});
            QVERIFY(user.waitForGraph());
            user.showPage("source");
            for (const std::vector<FilterStep>& steps : {std::vector<FilterStep>(),
                                                         {HideInlined()},
                                                         {HideInlined(), MergeFunction{{"mix"}}},
                                                         {ShowInterpreter()},
                                                         {JustMyCode()}}) {
                user.session().navigate({.filter = {.steps = steps}});
                COMPARE_TABLES(user);
                user.session().select(functionNamed(user.session().profile()->recording(), "first"));
                for (const int panes : {0, 2}) {
                    user.find<QTabBar>("codePanes").setCurrentIndex(panes);
                    COMPARE_TABLES(user);
                }
            }
        }
    }

    void waitsBlameTheLinesThatTheUserCallsTheirs() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop("gcc -O1 -g -pthread $programs/locks.c -o prog; $cli record --question waiting ./prog");
        storeOwnership({.notMine = {"prog", EMBER_SOURCE_DIR}});
        Copier user;
        user.window.open(toQString(shop.path("perf.data")));
        QTRY_VERIFY_WITH_TIMEOUT(user.window.findChild<QTabBar*>("waitSections"), waitTimeout);
        WindowDriver::waitUntilIdle();
        QVERIFY(user.find<QTabBar>("waitSections").isVisible());  // its question chooses the page
        auto& sections = user.find<QTabBar>("waitSections");
        for (const char* name : {"waitPlaces", "threadWaits", "locks", "systemCalls"}) {
            COMPARE_TABLES(user);
            auto& table = user.find<TableView>(name);
            for (int column = 0; column < table.model()->columnCount(); ++column) {
                table.sortByColumn(column, column % 2 == 0 ? Qt::AscendingOrder : Qt::DescendingOrder);
                COMPARE_TABLES(user);
            }
            QVERIFY2(QGuiApplication::clipboard()->text().contains("--order"), name);
            sections.setCurrentIndex(sections.currentIndex() + 1);
        }
        for (const EventId event : user.session().profile()->recording().events().ids()) {
            user.session().showEvent(event);
            user.showPage("functions");
            if (user.session().profile()->costs().all() > 0)
                COMPARE_TABLES(user);
        }
    }
};

EMBER_TEST(CopiedCommandTest)

}  // namespace ember

#include "copied_command_test.moc"
