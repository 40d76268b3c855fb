#include "tests/support/test.h"
#include "ui/kit/controls.h"

namespace ember {

class ControlsTest : public QObject {
    Q_OBJECT

private slots:
    void aHiddenTabLeavesNoGap() {
        const std::unique_ptr<QTabBar> tabs(makeTabs("tabs", "Tabs", {"first", "second", "third"}));
        tabs->show();
        const int afterFirst = tabs->tabRect(1).left();
        setTabVisible(*tabs, 1, false);
        setTabVisible(*tabs, 2, true);
        QCOMPARE(tabs->tabRect(2).left(), afterFirst);
    }
};

EMBER_TEST(ControlsTest)

}  // namespace ember

#include "controls_test.moc"
