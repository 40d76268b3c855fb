#include "core/capture/stream/secrets.h"

#include "core/table/mapped.h"
#include "tests/support/test.h"

namespace ember {

class SecretsTest : public QObject {
    Q_OBJECT
private slots:
    void commandLinesAreMasked_data() {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("stored");
        QTest::newRow("a variable's value") << "run|--key|a-hunter2-b" << "run|--key|a-***-b";
        QTest::newRow("too short to tell") << "cc|-O1" << "cc|-O1";
        QTest::newRow("the next word") << "db|--password|x|file" << "db|--password|***|file";
        QTest::newRow("a flag without a value") << "db|--no-password|-v" << "db|--no-password|-v";
        QTest::newRow("the same word") << "db|--api-key=x" << "db|--api-key=***";
        QTest::newRow("a header") << "curl|-H|Authorization: Bearer x" << "curl|-H|Authorization: ***";
        QTest::newRow("an address") << "git|https://me:x@host:1/a" << "git|https://me:***@host:1/a";
        QTest::newRow("mere likeness") << "cc|token.c|密码.c" << "cc|token.c|密码.c";
    }

    void commandLinesAreMasked() {
        QFETCH(const QString, given);
        std::vector<std::string> words = mapped(given.split('|'), &QString::toStdString);
        maskSecrets(words, secretValuesOf({"KEY=hunter2", "LEVEL=1"}));
        QStringList stored;
        for (const std::string& word : words)
            stored << QString::fromStdString(word);
        QTEST(stored.join('|'), "stored");
    }
};

EMBER_TEST(SecretsTest)

}  // namespace ember

#include "secrets_test.moc"
