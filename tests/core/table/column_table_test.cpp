#include "core/table/table_output.h"
#include "core/table/units.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ember {
namespace {

struct Fruit {
    QString name;
    std::uint64_t count = 0;
    std::uint64_t rotten = 0;
};

ColumnTable fruitTable(std::vector<Fruit> fruits) {
    ColumnTable table;
    const auto of = table.setRows(std::move(fruits));
    table.label("name", "Fruit", of(&Fruit::name)).withValue(of(&Fruit::name));
    table.number("count", "Count", of(&Fruit::count), formatCount);
    table.number("rotten", "Rotten", of(&Fruit::rotten), formatCount).blankIfZero();
    table.field("plenty", of([](const Fruit& fruit) { return fruit.count > 9; }));
    table.arrange({"*", "name"});
    return table;
}

QString fruitsIn(const ColumnTable& table) {
    QStringList names;
    for (std::size_t row = 0; row < table.size(); ++row)
        names << table.rowAt<Fruit>(row).name;
    return names.join(' ');
}

}  // namespace

class ColumnTableTest : public QObject {
    Q_OBJECT

private slots:
    void eachFormatGetsItsOwnPartsOfOneDescription() {
        const ColumnTable table = fruitTable({{"fig", 12, 1}, {"pear", 3}});
        const auto as = [&](TableFormat format) {
            return TableOutput(format).paragraph("Basket").member("id", true).table("rows", table).bytes();
        };
        QCOMPARE(as(TableFormat::Text), "Basket\n\nCount  Rotten  Fruit\n   12       1  fig\n    3          pear\n");
        QCOMPARE(as(TableFormat::Csv), "name,count,rotten,plenty\nfig,12,1,true\npear,3,0,false\n");
        const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(as(TableFormat::Json))).object();
        QCOMPARE(json.keys(), (QStringList{"id", "rows"}));
        QCOMPARE(json["rows"][1]["count"], 3);
    }

    void aColumnThatIsBlankInTheKeptRowsIsLeftOutOnlyForPeople() {
        ColumnTable table = fruitTable({{"pear", 3}, {"fig", 12, 1}});
        table.keepFirst(1);
        QCOMPARE(table.text(), "Count  Fruit\n    3  pear\n");
        QCOMPARE(table.data().keys.at(2), "rotten");
    }

    void weightsThatADoubleCannotTellApartStillSort() {
        ColumnTable table = fruitTable({{"less", UINT64_MAX - 1}, {"more", UINT64_MAX}});
        table.sort({"count"});
        QCOMPARE(fruitsIn(table), "more less");
    }

    void blanksStayLastAndSectionsApartInEitherDirection() {
        ColumnTable table = fruitTable({{"none", 0}, {"bad", 9, 1}, {"two", 2}, {"one", 1}});
        const auto of = table.getters<Fruit>();
        table.find("count")->sortedBy(
            of([](const Fruit& row) { return SortKey{{}, double(row.count), row.count == 0}; }));
        table.setSections(of([](const Fruit& row) { return int(row.rotten); }));
        table.sort({"count", true});
        QCOMPARE(fruitsIn(table), "two one none bad");
        table.sort({"count", false});
        QCOMPARE(fruitsIn(table), "one two none bad");
    }

    void aQuoteInAKeyLeavesTheJsonValid() {
        const DataTable table{{"self:a\"b\\"}, {{true}}};
        const QByteArray json = QByteArray::fromStdString(JsonWriter().add("rows", table).text());
        QCOMPARE(QJsonDocument::fromJson(json)["rows"][0]["self:a\"b\\"], true);
    }
};

EMBER_TEST(ColumnTableTest)

}  // namespace ember

#include "column_table_test.moc"
