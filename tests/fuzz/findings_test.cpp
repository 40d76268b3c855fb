#include "tests/fuzz/targets.h"
#include "tests/support/test.h"

#include <QDir>

namespace ember {

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    // Or else fuzzing would never get past a parser's first check.
    void everySeedIsAccepted() {
        for (const FuzzTarget& target : fuzzTargets()) {
            for (const std::string& seed : target.seeds())
                QVERIFY2(target.run(seed), target.name);
        }
    }

    // A file's name is its target, a dot, and its hazard.
    void whatOnceBrokeAParserNoLongerDoes() {
        const QFileInfoList findings = QDir(EMBER_SOURCE_DIR "/tests/fuzz/findings").entryInfoList(QDir::Files);
        QVERIFY(!findings.isEmpty());
        for (const QFileInfo& finding : findings) {
            const auto target = std::ranges::find(fuzzTargets(), finding.baseName(), &FuzzTarget::name);
            QFile file(finding.filePath());
            QVERIFY(target != fuzzTargets().end() && file.open(QIODevice::ReadOnly));
            QVERIFY_THROWS_NO_EXCEPTION(target->run(file.readAll().toStdString()));
        }
    }
};

EMBER_TEST(FindingsTest)

}  // namespace ember

#include "findings_test.moc"
