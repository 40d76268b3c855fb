#include "core/formats/ember/ember_file.h"
#include "tests/support/heap_builder.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"
#include "ui/features/memory/memory_chart.h"
#include "ui/features/memory/size_histogram.h"
#include "ui/kit/table/table_view.h"
#include "ui/session/function_tooltip.h"
#include "ui/shell/pages/profile_page.h"

namespace ember {
namespace {

void openLeakingHeap(WindowDriver& user, std::uint64_t sampledEvery) {
    HeapBuilder heap(sampledEvery);
    for (int time = 0; time < 3000; time += 5) {
        heap.at(time).allocate("main;leak", 4000);
        heap.free(heap.allocate("main;churn", 500));
    }
    Progress progress;
    user.window.open(user.write("heap.ember", QByteArray::fromStdString(encodeEmber(heap.build(), {}, progress))));
    WindowDriver::waitUntilIdle();
}

}  // namespace

class MemoryPageTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAHeapProfileHasThePageAndOpensOnIt() {
        WindowDriver user;
        openLeakingHeap(user, 0);
        QCOMPARE(user.window.profilePage().currentPage(), "memory");
        QVERIFY(user.shows("leak adds") && user.shows("Never freed"));
        QVERIFY(!user.shows("≈") && !user.shows("±"));

        QVERIFY(user.openFolded("main;f 1\n"));
        user.window.profilePage().showPage("memory");
        QCOMPARE(user.window.profilePage().currentPage(), "flame");
    }

    void aClickOnASizeFiltersAndASecondUndoesIt() {
        WindowDriver user;
        openLeakingHeap(user, 0);
        auto& sizes = user.find<SizeHistogram>();
        for (const char* owners : {"churn", "leak|churn"}) {
            QTest::mouseClick(&sizes, Qt::LeftButton, {}, sizes.slotOf(512).center());
            WindowDriver::waitUntilIdle();
            QCOMPARE(cellsOf(user.find<TableView>("memoryOwners"), 0), owners);
        }
    }

    void aClickOnABandSelectsItsOwner() {
        WindowDriver user;
        openLeakingHeap(user, 0);
        auto& chart = user.find<MemoryChart>();
        QTest::mouseClick(&chart, Qt::LeftButton, {}, {chart.width() * 9 / 10, chart.height() * 6 / 10});
        QCOMPARE(user.selection(), "leak");
    }

    void anOwnerOpensUnderTheEventThatOrdersTheRows() {
        WindowDriver user;
        openLeakingHeap(user, 0);
        auto& table = user.find<TableView>("memoryOwners");
        table.sortByColumn(table.columnOf("leaked"), Qt::DescendingOrder);
        table.selectRow(0);
        QTest::keyClick(&table, Qt::Key_Return);
        WindowDriver::waitUntilIdle();
        QCOMPARE(user.window.session().profile()->event().name, "heap-leaked");
    }

    void estimatesShowTheirError() {
        WindowDriver user;
        openLeakingHeap(user, 8192);
        QVERIFY(user.find<QLabel>("summary").text().contains(QRegularExpression("≈ .*MiB ± .*KiB")));
        const Profile& profile = *user.window.session().profile();
        QVERIFY(functionTooltip(profile, functionNamed(profile.recording(), "leak")).contains("±"));
        const QByteArray printed = user.runCopiedCommand({}).out;
        QVERIFY2(printed.contains("≈") && printed.contains("99%"), printed.constData());
    }
};

EMBER_TEST(MemoryPageTest)

}  // namespace ember

#include "memory_page_test.moc"
