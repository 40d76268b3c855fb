#include "tests/support/recording_builder.h"
#include "tests/support/test.h"
#include "ui/features/functions/report_model.h"
#include "ui/kit/table/cell_roles.h"

#include <QAbstractItemModelTester>
#include <QTextDocumentFragment>

namespace ember {
namespace {

std::shared_ptr<const Profile> profileOf(Recording recording) {
    return std::make_shared<const Profile>(std::move(recording), Filter());
}

void show(ReportModel& model, const std::shared_ptr<const Profile>& profile, const ReportQuery& query = {}) {
    model.setContent(profile, query.answerFrom(*profile));
}

QStringList namesIn(const ReportModel& model) {
    QStringList names;
    for (int row = 0; row < model.rowCount(); ++row)
        names << model.index(row, ReportModel::NameColumn).data().toString();
    return names;
}

}  // namespace

class ReportModelTest : public QObject {
    Q_OBJECT

private slots:
    void costsSortAsNumbersAndNamesInAnyCase() {
        const auto profile = profileOf(RecordingBuilder().sample("main;Zip", 9).sample("main;add@lib.so", 11).build());
        ReportModel model;
        const QAbstractItemModelTester tester(&model);
        show(model, profile);
        QCOMPARE(namesIn(model), (QStringList{"add", "Zip", "main"}));
        QCOMPARE(model.index(0, ReportModel::SelfColumn).data(percentRole), "55.0%");
        QCOMPARE(model.index(0, ReportModel::DetailColumn).data(), "lib.so");

        show(model, profile, {.order = ReportModel::orderBy(ReportModel::TotalColumn, Qt::AscendingOrder)});
        QCOMPARE(namesIn(model), (QStringList{"Zip", "add", "main"}));
        show(model, profile, {.order = ReportModel::orderBy(ReportModel::NameColumn, Qt::AscendingOrder)});
        QCOMPARE(namesIn(model), (QStringList{"add", "main", "Zip"}));

        const SearchResult search = searchFunctions(profile->recording(), profile->costs(), {"i"}, {});
        show(model, profile, {.search = std::make_shared<const SearchResult>(search)});
        QCOMPARE(namesIn(model), (QStringList{"Zip", "main"}));
        model.setContent(nullptr, std::nullopt);
        QCOMPARE(model.rowCount(), 0);
    }

    void aFunctionWithCostOnlyInAnotherEventHasItsRow() {
        RecordingBuilder builder;
        builder.event("cycles").sample("main", 5).event("faults").sample("main;touch", 3).sample("main", 1);
        ReportModel model;
        const QAbstractItemModelTester tester(&model);
        const int faults = ReportModel::FirstExtraColumn + 1;
        show(model, profileOf(builder.build()), {.order = ReportModel::orderBy(faults, Qt::DescendingOrder)});
        QCOMPARE(namesIn(model), (QStringList{"touch", "main"}));
        QCOMPARE(model.index(0, faults).data(percentRole), "75.0%");
    }

    void markupInANameStaysTextInItsTooltip() {
        ReportModel model;
        show(model, profileOf(RecordingBuilder().sample("a<b &amp c").build()));
        const QString tooltip = model.index(0, ReportModel::NameColumn).data(Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tooltip).toPlainText().startsWith("a<b &amp c"));
    }
};

EMBER_TEST(ReportModelTest)

}  // namespace ember

#include "report_model_test.moc"
