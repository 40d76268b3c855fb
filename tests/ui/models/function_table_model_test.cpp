#include "tests/support/recording_builder.h"
#include "tests/support/test.h"
#include "ui/models/cell_roles.h"
#include "ui/models/function_table_model.h"

#include <QAbstractItemModelTester>
#include <QTextDocumentFragment>

namespace ember {
namespace {

std::shared_ptr<const Profile> profileOf(Recording recording) {
    return std::make_shared<const Profile>(
        std::make_shared<const Document>("test", SymbolSearch(), std::move(recording)), Filter());
}

QStringList namesIn(const FunctionTableModel& model) {
    QStringList names;
    for (int row = 0; row < model.rowCount(); ++row)
        names << model.index(row, FunctionTableModel::NameColumn).data().toString();
    return names;
}

}  // namespace

class FunctionTableModelTest : public QObject {
    Q_OBJECT

private slots:
    void costsSortAsNumbersAndTheOrderOutlivesASearch() {
        const auto profile = profileOf(RecordingBuilder().sample("main;Zip", 9).sample("main;add@lib.so", 11).build());
        FunctionTableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setContent(profile, nullptr);
        QCOMPARE(namesIn(model), (QStringList{"add", "Zip", "main"}));
        QCOMPARE(model.index(0, FunctionTableModel::SelfColumn).data(percentRole), "55.0%");
        QCOMPARE(model.index(0, FunctionTableModel::ModuleColumn).data(), "lib.so");

        model.sort(FunctionTableModel::TotalColumn, Qt::AscendingOrder);
        QCOMPARE(namesIn(model), (QStringList{"Zip", "add", "main"}));
        model.sort(FunctionTableModel::NameColumn, Qt::AscendingOrder);
        QCOMPARE(namesIn(model), (QStringList{"add", "main", "Zip"}));

        const SearchResult search = searchFunctions(profile->recording(), profile->costs(), {"i"}, {});
        model.setContent(profile, &search);
        QCOMPARE(namesIn(model), (QStringList{"main", "Zip"}));
        model.setContent(nullptr, nullptr);
        QCOMPARE(model.rowCount(), 0);
    }

    void markupInANameStaysTextInItsTooltip() {
        FunctionTableModel model;
        model.setContent(profileOf(RecordingBuilder().sample("a<b &amp c").build()), nullptr);
        const QString tooltip = model.index(0, FunctionTableModel::NameColumn).data(Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tooltip).toPlainText().startsWith("a<b &amp c"));
    }
};

EMBER_TEST(FunctionTableModelTest)

}  // namespace ember

#include "function_table_model_test.moc"
