#include "ui/kit/table/table_view.h"

#include "core/table/units.h"
#include "tests/support/test.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>

#include <numeric>

namespace ember {
namespace {

// The numbers from 0 up. `formatted` counts the cells that were asked for.
ColumnTable countingTable(std::size_t rows, std::size_t& formatted, bool hasSquares = false) {
    std::vector<std::uint64_t> numbers(rows);
    std::iota(numbers.begin(), numbers.end(), 0);
    ColumnTable table(guiStyle);
    const auto of = table.setRows(std::move(numbers));
    table.number("number", "Number", of(std::identity()), [&formatted](std::uint64_t number) {
        ++formatted;
        return formatCount(number);
    });
    table.number("square", "Square", of([](std::uint64_t number) { return number * number; }), formatCount)
        .shownIf(hasSquares);
    return table;
}

}  // namespace

class TableViewTest : public QObject {
    Q_OBJECT

private slots:
    void rowsOffScreenAreNotFormatted() {
        std::size_t formatted = 0;
        TableView view("numbers", "Numbers");
        view.enableSorting({"number"}, TableView::Sorting::InPlace);
        view.showTable(countingTable(20'000, formatted));
        view.grab();
        QCOMPARE(view.model()->index(0, 0).data(), "19,999");
        QVERIFY(formatted < 1000);
    }

    void theSelectionMovesWithItsRow() {
        std::size_t formatted = 0;
        TableView view("numbers", "Numbers");
        const QAbstractItemModelTester tester(view.model());
        view.enableSorting({}, TableView::Sorting::InPlace);
        view.showTable(countingTable(4, formatted));
        view.selectRow(1);
        view.header()->setSortIndicator(0, Qt::DescendingOrder);
        QCOMPARE(view.onlySelectedRow(), 2);
        view.clearTable();
        QCOMPARE(view.model()->headerData(0, Qt::Horizontal), "Number");
    }

    void theDefaultOrderTakesOverWhenTheChosenColumnIsGone() {
        std::size_t formatted = 0;
        TableView view("numbers", "Numbers");
        view.enableSorting({"number"}, TableView::Sorting::InPlace);
        view.setOrder({"square", false});
        view.showTable(countingTable(3, formatted, true));
        QCOMPARE(view.header()->sortIndicatorSection(), 1);
        view.showTable(countingTable(3, formatted));
        QCOMPARE(view.header()->sortIndicatorSection(), 0);
        QCOMPARE(view.rowAt<std::uint64_t>(0), 2);
    }

    void aWidthThatTheUserChoseOutlastsNewContent() {
        std::size_t formatted = 0;
        TableView view("numbers", "Numbers");
        view.showTable(countingTable(3, formatted));
        const int dragged = view.columnWidth(0) - 9;
        view.setColumnWidth(0, dragged);
        view.showTable(countingTable(5, formatted));
        QCOMPARE(view.columnWidth(0), dragged);
    }
};

EMBER_TEST(TableViewTest)

}  // namespace ember

#include "table_view_test.moc"
