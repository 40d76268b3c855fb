#include "core/features/functions/report.h"
#include "tests/support/recording_builder.h"
#include "tests/support/test.h"
#include "ui/session/profile_table.h"

#include <QAbstractItemModelTester>
#include <QTextDocumentFragment>

namespace ember {
namespace {

struct ShownReport {
    explicit ShownReport(Recording recording)
        : profile(std::make_shared<const Profile>(std::move(recording), Filter())) {}

    QStringList namesFor(const ReportQuery& query) {
        table.setContent(profile, reportOf(*profile, query, guiStyle).table);
        QStringList names;
        for (int row = 0; row < table.rowCount(); ++row)
            names << table.model()->index(row, table.nameColumn()).data().toString();
        return names;
    }
    QVariant firstIn(std::string_view key, int role) const {
        return table.model()->index(0, table.columnOf(key)).data(role);
    }

    std::shared_ptr<const Profile> profile;
    ProfileTable table{"functions", "Functions"};
    QAbstractItemModelTester tester{table.model()};
};

}  // namespace

class ReportTableTest : public QObject {
    Q_OBJECT

private slots:
    void costsSortAsNumbersAndNamesInAnyCase() {
        ShownReport report(RecordingBuilder().sample("main;Zip", 9).sample("main;add@lib.so", 11).build());
        QCOMPARE(report.namesFor({}), (QStringList{"add", "Zip", "main"}));
        QCOMPARE(report.firstIn("self", percentRole), "55.0%");
        QCOMPARE(report.firstIn("detail", Qt::DisplayRole), "lib.so");
        QCOMPARE(report.namesFor({.order = {"total", false}}), (QStringList{"Zip", "add", "main"}));
        QCOMPARE(report.namesFor({.order = {"name", false}}), (QStringList{"add", "main", "Zip"}));

        const SearchResult search = searchFunctions(report.profile->recording(), report.profile->costs(), {"i"}, {});
        QCOMPARE(report.namesFor({.search = std::make_shared<const SearchResult>(search)}),
                 (QStringList{"Zip", "main"}));
    }

    void aFunctionWithCostOnlyInAnotherEventHasItsRow() {
        RecordingBuilder builder;
        builder.event("cycles").sample("main", 5).event("faults").sample("main;touch", 3).sample("main", 1);
        ShownReport report(builder.build());
        QCOMPARE(report.namesFor({.order = {"self:faults"}}), (QStringList{"touch", "main"}));
        QCOMPARE(report.firstIn("self:faults", percentRole), "75.0%");
    }

    void markupInANameStaysTextInItsTooltip() {
        ShownReport report(RecordingBuilder().sample("a<b &amp c").build());
        QCOMPARE(report.namesFor({}).size(), 1);
        const QString tooltip = report.firstIn("name", Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tooltip).toPlainText().startsWith("a<b &amp c"));
    }
};

EMBER_TEST(ReportTableTest)

}  // namespace ember

#include "report_table_test.moc"
