#include "core/query/grouping.h"
#include "tests/support/labelled_profile.h"
#include "tests/support/perf_data_builder.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"
#include "ui/features/calltree/outline_view.h"
#include "ui/features/overview/usage_chart.h"
#include "ui/shell/pages/profile_page.h"

#include "ui/kit/table/table_view.h"
#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QSettings>
#include <QTabBar>

namespace ember {
namespace {

constexpr auto stacks = "main;parse;read 40\nmain;parse 25\nmain;draw;read 5\nmain;draw;fill;blend 30\n";

// Tests the view's model for as long as it lives.
TableView& watched(TableView& view) {
    new QAbstractItemModelTester(view.model(), &view);
    return view;
}

QString columnOf(const TableView& view, std::string_view key, int role = Qt::DisplayRole) {
    QStringList cells;
    for (int row = 0; row < view.model()->rowCount(); ++row)
        cells << view.model()->index(row, view.columnOf(key)).data(role).toString();
    return cells.join(' ');
}

// With a dot for each level.
QString treeOf(const TableView& view) {
    QStringList rows;
    for (int row = 0; row < view.rowCount(); ++row)
        rows << QString(view.rowAt<OutlineRow>(row).depth, '.') +
                    view.model()->index(row, view.nameColumn()).data().toString();
    return rows.join(' ');
}

QRect cellOf(const TableView& view, int row, int column) {
    return view.visualRect(view.model()->index(row, column));
}

void clickRow(const TableView& view, int row, int column = 0, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, modifiers, cellOf(view, row, column).center());
}

void clickTab(QTabBar& bar, int index) {
    QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(index).center());
}

void chooseFromMenu(const TableView& view, int row, const QString& title) {
    chooseFromContextMenu(*view.viewport(), cellOf(view, row, 0).center(), title);
}

// Two processes on two CPUs. The second event has samples of only one, and the third has none.
QString writeTwoProcesses(const WindowDriver& user) {
    const std::uint64_t fields = TestEvent::usualFields | bitsOf(SampleField::CpuNumber);
    PerfDataBuilder builder;
    builder.event({"cycles", fields}).event({"faults", fields}).event({"never", fields});
    builder.name(100, 100, "a&b").name(20, 20, "shell").map({"/prog", 0x1000});
    for (int sample = 0; sample < 90; ++sample)
        builder.sample({.ip = 0x1010, .chain = {0x1010}});
    builder.sample({.ip = 0x1010, .pid = 20, .cpu = 1, .period = 10});
    builder.sample({.ip = 0x1010, .pid = 20, .event = 1, .period = 7});
    return user.write("perf.data", QByteArray::fromStdString(builder.file()));
}

}  // namespace

class CostViewsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void theTreeOpensOnItsHottestPathAndFollowsKeysAndMouse() {
        WindowDriver user;
        const TableView& tree = watched(user.find<OutlineView>());
        QVERIFY(user.openFolded(stacks));
        QCOMPARE(treeOf(tree), "");  // hidden, it does no work
        user.press(Qt::Key_3, Qt::ControlModifier);
        QTRY_COMPARE(treeOf(tree), "main .parse ..read .draw");
        QCOMPARE(columnOf(tree, "self"), "0 25 40 0");
        QCOMPARE(columnOf(tree, "total", percentRole), "100.0% 65.0% 40.0% 35.0%");

        clickRow(tree, 3);
        QCOMPARE(user.selection(), "draw");
        user.press(Qt::Key_Asterisk);
        QTRY_COMPARE(treeOf(tree), "main .parse ..read .draw ..fill ...blend ..read");
        QCOMPARE(user.selection(), "blend");
        user.press(Qt::Key_Left);
        user.press(Qt::Key_Left);
        QTRY_COMPARE(treeOf(tree), "main .parse ..read .draw ..fill ..read");
        user.press(Qt::Key_Down);
        QCOMPARE(user.selection(), "read");
        QCOMPARE(tree.onlySelectedRow(), 5);  // and not its heavier namesake

        const QPoint arrow = cellOf(tree, 0, tree.nameColumn()).topLeft() + QPoint(14, 10);
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, arrow);
        QTRY_COMPARE(treeOf(tree), "main");
        user.press(Qt::Key_Right);
        QTRY_COMPARE(treeOf(tree), "main .parse ..read .draw ..fill ..read");
    }

    void whatIsOpenOutlivesAFilterAndAReloadButNotAnotherFile() {
        WindowDriver user;
        const TableView& tree = watched(user.find<OutlineView>());
        QVERIFY(user.openFolded(stacks));
        user.press(Qt::Key_3, Qt::ControlModifier);
        QTRY_COMPARE(tree.model()->rowCount(), 4);
        QTest::mouseDClick(tree.viewport(), Qt::LeftButton, {}, cellOf(tree, 3, 0).center());
        QTRY_COMPARE(treeOf(tree), "main .parse ..read .draw ..fill ..read");
        chooseFromMenu(tree, 2, "Exclude Stacks Containing This Function");
        QTRY_COMPARE(treeOf(tree), "main .draw ..fill .parse");

        const QByteArray changed = "main;new;deep 9\nmain;draw;line 1\n";
        user.write("stacks.folded", changed);
        user.window.session().reload();
        QTRY_COMPARE(treeOf(tree), "main .new .draw ..line");
        user.window.open(user.write("other", changed));
        QVERIFY(user.waitForGraph());
        user.window.profilePage().showPage("tree");
        QTRY_COMPARE(treeOf(tree), "main .new ..deep .draw");
    }

    void openingARowKeepsTheScrollPosition() {
        WindowDriver user;
        const TableView& tree = user.find<OutlineView>();
        QByteArray many = "hot;leaf 500\n";
        for (int index = 0; index < 200; ++index)
            many += QByteArray::number(index) + ";leaf 1\n";
        QVERIFY(user.openFolded(many));
        user.press(Qt::Key_3, Qt::ControlModifier);
        QTRY_COMPARE(tree.model()->rowCount(), 202);
        clickRow(tree, 0);
        user.press(Qt::Key_End);
        clickRow(tree, 195);
        const QRect before = cellOf(tree, 195, 0);
        user.press(Qt::Key_Space);
        QTRY_COMPARE(tree.model()->rowCount(), 203);
        QCOMPARE(cellOf(tree, 195, 0), before);
    }

    void theSearchLeadsToItsMatchInEitherDirection() {
        WindowDriver user;
        const TableView& tree = watched(user.find<OutlineView>());
        QVERIFY(user.openFolded(stacks));
        user.press(Qt::Key_3, Qt::ControlModifier);
        QTRY_COMPARE(tree.model()->rowCount(), 4);
        QTest::keyClicks(&user.find<QWidget>("search"), "fill");
        QTRY_COMPARE(treeOf(tree), "main .parse ..read .draw ..fill ..read");
        QCOMPARE(columnOf(tree, "name", isDimmedRole), "true true true true false true");
        clickTab(user.find<QTabBar>("treeDirection"), raw(Direction::BottomUp));
        QTRY_COMPARE(treeOf(tree), "read blend .fill parse");
        user.press(Qt::Key_F3);
        QTRY_COMPARE(tree.onlySelectedRow(), 2);
    }

    void theInspectorWalksTheGraphAndBackReturns() {
        WindowDriver user;
        const TableView& hottest = watched(user.find<TableView>("hottest"));
        const TableView& callers = watched(user.find<TableView>("callers"));
        const TableView& callees = watched(user.find<TableView>("callees"));
        QVERIFY(user.openFolded(stacks));
        QCOMPARE(columnOf(hottest, "name"), "read blend parse");
        clickRow(hottest, 0);
        QTRY_COMPARE(columnOf(callers, "name"), "parse draw");
        QCOMPARE(columnOf(callers, "total", percentRole), "88.9% 11.1%");
        QVERIFY(user.shows("45 · 45.0%"));

        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        QTRY_COMPARE(columnOf(callees, "name"), "fill read");
        clickRow(callees, 0);
        QTRY_COMPARE(columnOf(callees, "name"), "blend");
        for (const char* earlier : {"draw", "read", ""}) {
            user.press(Qt::Key_Left, Qt::AltModifier);
            QCOMPARE(user.selection(), earlier);
        }
        QVERIFY(hottest.isVisible());
        user.press(Qt::Key_F9);
        QVERIFY(!hottest.isVisible());
        WindowDriver next;
        QVERIFY(next.openFolded(stacks) && !next.find<TableView>("hottest").isVisible());
    }

    void rowsSortCopyAndExportAsTheyAreShown() {
        WindowDriver user;
        const TableView& table = watched(user.find<TableView>("functions"));
        QVERIFY(user.openFolded(stacks));
        user.press(Qt::Key_2, Qt::ControlModifier);
        QTRY_COMPARE(columnOf(table, "name"), "read blend parse main draw fill");
        QVERIFY(!user.find<QTabBar>("grouping").isVisible());  // folded stacks know only functions
        QTest::mouseClick(table.header()->viewport(), Qt::LeftButton, {}, {cellOf(table, 0, 2).center().x(), 9});
        QTRY_COMPARE(columnOf(table, "name"), "blend draw fill main parse read");

        clickRow(table, 4);
        clickRow(table, 0, 0, Qt::ControlModifier);
        user.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "30\t30.0%\t30\t30.0%\tblend\n25\t25.0%\t65\t65.0%\tparse\n");

        QTest::keyClicks(&user.find<QWidget>("search"), "d");
        QTRY_COMPARE(columnOf(table, "name"), "blend draw read");
        user.exportAs("csv", user.pathOf("table.csv"));
        QCOMPARE(user.read("table.csv"), "name,signature,module,self,total,samples\n"
                                         "blend,blend,,30,30,30\ndraw,draw,,0,35,0\nread,read,,45,45,45\n");
    }

    void aGroupHasAColumnForEachEventAndCanBeLeftOut() {
        WindowDriver user;
        const TableView& table = watched(user.find<TableView>("functions"));
        user.window.open(writeTwoProcesses(user));
        QVERIFY(user.waitForGraph());
        user.press(Qt::Key_2, Qt::ControlModifier);
        auto& grouping = user.find<QTabBar>("grouping");
        QVERIFY(!grouping.isTabVisible(raw(Grouping::File)));
        clickTab(grouping, raw(Grouping::Processor));
        QTRY_COMPARE(columnOf(table, "name"), "CPU 0 CPU 1");
        clickTab(grouping, raw(Grouping::Process));
        QTRY_COMPARE(columnOf(table, "name"), "a&b shell");
        QCOMPARE(columnOf(table, "self:faults"), "0 7");
        QCOMPARE(table.model()->columnCount(), 4);  // none for the total, the event itself, or the empty one

        chooseFromMenu(table, 1, "Exclude shell");
        QTRY_COMPARE(columnOf(table, "name"), "a&b");
        QCOMPARE(table.model()->columnCount(), 3);
    }

    void labelsAreTypedOrChosenFromTheirTable() {
        WindowDriver user;
        const TableView& table = watched(user.find<TableView>("functions"));
        const QTemporaryDir folder;
        writeFile(toPath(folder.filePath("a.pb")), labelledProfile());
        user.window.open(folder.filePath("a.pb"));
        QVERIFY(user.waitForGraph());
        user.find<QAction>("label").trigger();
        QTest::keyClicks(&user.find<QLineEdit>("stepField"), "handler");
        QTest::keyClick(&user.find<QLineEdit>("stepField"), Qt::Key_Return);

        user.press(Qt::Key_2, Qt::ControlModifier);
        clickTab(user.find<QTabBar>("grouping"), raw(Grouping::Label));
        QTRY_COMPARE(columnOf(table, "name"), "tenant=acme handler=buy tenant=a=b handler=search");
        chooseFromMenu(table, 0, "Exclude tenant=acme");
        QTRY_COMPARE(columnOf(table, "name"), "handler=search");
    }

    void findingsLeadToTheViewsThatShowThem() {
        WindowDriver user;
        user.window.open(writeTwoProcesses(user));
        QTRY_VERIFY(user.shows("[prog+0x10] alone accounts for 90.0% of the cost."));
        QVERIFY(!user.window.findChild<UsageChart*>());
        user.pressButton("Show callers");
        QTRY_COMPARE(user.find<OutlineView>().onlySelectedRow(), 0);
        QCOMPARE(user.selection(), "[prog+0x10]");

        user.press(Qt::Key_7, Qt::ControlModifier);
        QTRY_VERIFY(user.shows("Only one of 2 threads is busy: a&b accounts for 90.0% of the cost."));
        QTRY_VERIFY(user.shows("Self cost by module") && user.shows("these files were not found: prog"));
        QVERIFY(user.find<UsageChart>().isVisible());
        user.pressButton("Show threads");
        QTRY_COMPARE(columnOf(user.find<TableView>("functions"), "detail"), "100/100 20/20");
    }
};

EMBER_TEST(CostViewsTest)

}  // namespace ember

#include "cost_views_test.moc"
