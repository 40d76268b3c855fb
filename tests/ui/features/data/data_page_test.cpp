#include "tests/support/real_perf.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"
#include "tests/support/workshop.h"
#include "ui/kit/table/table_view.h"
#include "ui/shell/pages/profile_page.h"

#include <QTabBar>

namespace ember {

class DataPageTest : public QObject {
    Q_OBJECT
private slots:
    void aSharedLineLeadsToItsSource() {
        SKIP_UNLESS_RECORDING_IS_ALLOWED();
        const Workshop shop(R"sh(gcc -O1 -g -no-pie -pthread -o sharing "$programs/sharing.c"
            at=0x$(nm sharing | awk '$3 == "apart" { print $1 }')
            "$cli" record -e mem:$((at))/1:w:u -e mem:$((at + 4))/1:w:u ./sharing)sh");
        WindowDriver user;
        user.window.open(toQString(shop.path("perf.data")));
        QVERIFY(user.waitForGraph());
        user.window.profilePage().showPage("data");
        auto& grouping = user.find<QTabBar>("dataGrouping");
        grouping.setCurrentIndex(2);
        auto& sites = user.find<TableView>("dataSites");
        QTRY_VERIFY_WITH_TIMEOUT(sites.columnOf("offset") >= 0 && sites.rowCount() > 0, waitTimeout);
        QVERIFY(!grouping.isTabVisible(3));
        QVERIFY(user.find<QLabel>("sharingVerdict").text().startsWith("False sharing"));

        const QStringList functions = cellsOf(sites, sites.columnOf("function")).split('|');
        emit sites.rowOpened(int(functions.indexOf("onRight")));
        QTRY_COMPARE_WITH_TIMEOUT(user.window.profilePage().currentPage(), "source", waitTimeout);
        QCOMPARE(raw(user.window.session().view().filter.event), 1);  // the only one with samples there
        WindowDriver::waitUntilIdle();
    }
};

EMBER_TEST(DataPageTest)

}  // namespace ember

#include "data_page_test.moc"
