#include "core/symbols/jit/hotspot_rules.h"

#include "tests/support/test.h"

namespace ember {

class HotSpotRulesTest : public QObject {
    Q_OBJECT
private slots:
    // Each instruction is followed by the size that the frame has before it runs.
    void aFrameHasItsTrueSizeAtEachInstruction_data() {
        QTest::addColumn<QString>("listing");
        QTest::newRow("pushes first") << "448b5608:8 89842400c0feff:8 55:8 4883ec30:16 90:64 4883c430:64 5d:16 "
                                         "493ba740030000:8 0f8701000000:8 c3:8 90:64";
        QTest::newRow("allocates first")
            << "4881ec38000000:8 48896c2430:64 90:64 4883c430:64 5d:16 850500000000:8 c3:8";
        QTest::newRow("has a second entry") << "55:8 4883ec30:16 90:64 89842400c0feff:8 55:8 4883ec30:16 90:64";
        QTest::newRow("native") << "55:8 488bec:16 4883ec30:16 90:64 c9:64 49837f0800:8 0f8501000000:8 c3:8";
        QTest::newRow("calls that end like an epilogue") << "55:8 4883ec30:16 e8000000:64 5d:64 e8000000:64 c3:64";
    }

    void aFrameHasItsTrueSizeAtEachInstruction() {
        QFETCH(const QString, listing);
        std::string code;
        std::vector<std::size_t> offsets;
        for (const QString& instruction : listing.split(' ')) {
            offsets.push_back(code.size());
            code += QByteArray::fromHex(instruction.section(':', 0, 0).toLatin1()).toStdString();
        }
        HotSpotRules rules;
        QStringList found = listing.split(' ');
        for (qsizetype index = 0; index < found.size(); ++index) {
            const FrameRule* rule = rules.at({HotSpotCode::Kind::Compiled, 64}, code, offsets[index]);
            found[index] = found[index].section(':', 0, 0) + ':' + QString::number(rule->cfa.offset);
        }
        QCOMPARE(found.join(' '), listing);
    }
};

EMBER_TEST(HotSpotRulesTest)

}  // namespace ember

#include "hotspot_rules_test.moc"
