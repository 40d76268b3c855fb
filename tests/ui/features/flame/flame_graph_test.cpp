#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QTreeView>

namespace ember {
namespace {

constexpr auto graphStacks = "main;parse;read 40\nmain;parse 20\nmain;draw;read 10\nmain;draw;<b>fill</b> 30\n";

QColor colorOf(const WindowDriver& user, const char* function) {
    return user.graph().viewport()->grab().toImage().pixelColor(user.rectOf(function).bottomRight() - QPoint(5, 5));
}

}  // namespace

class FlameGraphTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void aClickZoomsAndEveryWayBackZoomsOut() {
        WindowDriver user;
        QVERIFY(user.openFolded(graphStacks));
        const QColor undimmed = colorOf(user, "main");
        user.click("draw");
        QTRY_VERIFY(user.fillsWidth("draw"));
        QCOMPARE(user.selection(), "draw");
        QVERIFY(user.fillsWidth("main") && user.rectOf("parse").isEmpty());
        QVERIFY(colorOf(user, "main") != undimmed);

        user.press(Qt::Key_Left, Qt::AltModifier);
        QTRY_VERIFY(!user.fillsWidth("draw"));
        user.press(Qt::Key_Right, Qt::AltModifier);
        QTRY_VERIFY(user.fillsWidth("draw"));
        user.press(Qt::Key_Escape);
        QTRY_VERIFY(!user.fillsWidth("draw"));
        user.click("parse");
        QTRY_VERIFY(user.fillsWidth("parse"));
        user.click("main");
        QTRY_VERIFY(!user.fillsWidth("parse"));
    }

    void arrowsFollowTheScreen() {
        WindowDriver user;
        QVERIFY(user.openFolded(graphStacks));
        QStringList visited;
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
            user.press(key);
            visited << user.selection();
        }
        QCOMPARE(visited, (QStringList{"main", "parse", "draw", "draw", "<b>fill</b>", "draw"}));

        QTest::keyClick(&user.find<QComboBox>("shape"), Qt::Key_Down);
        QVERIFY(user.rectOf("main").top() < user.rectOf("draw").top());
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Space);
        QTRY_VERIFY(user.fillsWidth("<b>fill</b>"));
    }

    void theWheelMagnifiesAtThePointerAndADragPansWithoutClicking() {
        WindowDriver user;
        QVERIFY(user.openFolded(graphStacks));
        QWidget* viewport = user.graph().viewport();
        const QRect before = user.rectOf("draw");
        QWheelEvent wheel(before.topLeft(), {}, {}, {0, 240}, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(viewport, &wheel);
        QTRY_VERIFY(user.rectOf("<b>fill</b>").width() > before.width() * 0.9);
        QVERIFY(std::abs(user.rectOf("draw").left() - before.left()) <= 1);

        QTest::mousePress(viewport, Qt::LeftButton, {}, before.center());
        QTest::mouseMove(viewport, before.center() - QPoint(100, 0));
        QTest::mouseRelease(viewport, Qt::LeftButton, {}, before.center() - QPoint(100, 0));
        QTRY_VERIFY(std::abs(user.rectOf("draw").left() - (before.left() - 100)) <= 1);
        QCOMPARE(user.selection(), "");
        user.press(Qt::Key_Left, Qt::AltModifier);
        QTRY_COMPARE(user.rectOf("draw"), before);
    }

    void hotCodeOnADeepStackIsOnScreenAndItsRunUnfolds() {
        WindowDriver user;
        QVERIFY(user.openFolded("main;" + QByteArray("again;").repeated(10'000) + "a;b;hot 9\nmain 1\n"));
        QCOMPARE(user.graph().scene().layout.rows.size(), 6U);
        const QRect fold = user.graph().rectOf({3, &user.graph().scene().layout.rows[3].front()}).toRect();
        QTest::mouseClick(user.graph().viewport(), Qt::LeftButton, {}, fold.center());
        QTRY_COMPARE(user.graph().scene().layout.rows.size(), 10'005U);

        QByteArray stairs;
        for (int depth = 1; depth < 100; ++depth)
            stairs += QByteArray("step;").repeated(depth) + "aside 1\n";
        QVERIFY(user.openFolded(stairs + QByteArray("step;").repeated(100) + "hot 100\n"));
        QVERIFY(user.graph().viewport()->rect().contains(user.rectOf("hot")));
    }

    void theTooltipAndTheMenuGiveTheNameAsText() {
        WindowDriver user;
        QVERIFY(user.openFolded(graphStacks));
        const QPoint point = user.rectOf("<b>fill</b>").center();
        QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
        QApplication::sendEvent(user.graph().viewport(), &move);
        const QString tooltip = QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
        QVERIFY(tooltip.startsWith("<b>fill</b>") && tooltip.contains("30.0%") && tooltip.contains("75.0%"));

        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, point, point);
        QApplication::sendEvent(user.graph().viewport(), &rightClick);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_S);
        QCOMPARE(QApplication::clipboard()->text(), "<b>fill</b>\ndraw\nmain");
    }

    void bottomUpMergesAFunctionsCopies() {
        WindowDriver user;
        QVERIFY(user.openFolded(graphStacks));
        auto& direction = user.find<QTabBar>("direction");
        QTest::mouseClick(&direction, Qt::LeftButton, {}, direction.tabRect(1).center());
        QTRY_VERIFY(std::abs(user.rectOf("read").width() - user.graph().viewport()->width() / 2) <= 1);
        user.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(direction.currentIndex(), 0);
    }

    void searchLightsMatchesAndABadExpressionLeavesTheView() {
        WindowDriver user;
        QVERIFY(user.openFolded(graphStacks));
        const QColor highlightedParse = colorOf(user, "parse");
        const QColor highlightedMain = colorOf(user, "main");
        user.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "r");
        QTRY_VERIFY(user.shows("100.0%"));
        QCOMPARE(colorOf(user, "parse"), highlightedParse);
        QVERIFY(colorOf(user, "main") != highlightedMain);
        QStringList visited;
        for (int step = 0; step < 4; ++step) {
            user.press(Qt::Key_F3);
            visited << user.selection();
        }
        QCOMPARE(visited, (QStringList{"read", "parse", "draw", "read"}));

        user.pressButton("Regular expression");
        QTest::keyClicks(QApplication::focusWidget(), "(");
        QTRY_VERIFY(user.shows("missing closing parenthesis"));
        QVERIFY(colorOf(user, "main") != highlightedMain);
        user.press(Qt::Key_Escape);
        QCOMPARE(colorOf(user, "main"), highlightedMain);
        QVERIFY(user.graph().hasFocus());
    }

    void bothViewsShareOneSelection() {
        WindowDriver user;
        QVERIFY(user.openFolded(graphStacks));
        user.click("parse");
        user.press(Qt::Key_2, Qt::ControlModifier);
        auto& table = user.find<QTreeView>("functions");
        QTRY_COMPARE(table.selectionModel()->selectedRows(2).value(0).data(), "parse");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(table.model()->index(0, 2)).center());
        user.press(Qt::Key_1, Qt::ControlModifier);
        QTRY_COMPARE(user.graph().rectOf(user.graph().current()).toRect(), user.rectOf("read"));
        QVERIFY(user.shows("read: self 50.0%"));
    }
};

EMBER_TEST(FlameGraphTest)

}  // namespace ember

#include "flame_graph_test.moc"
