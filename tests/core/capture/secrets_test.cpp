#include "core/capture/plan/secrets.h"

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
        QTest::newRow("a usual word") << "unittest|test_a.c|test|-m=test" << "unittest|test_a.c|***|-m=***";
        QTest::newRow("a longer name") << "a|--secret-key|x|--token-file|f" << "a|--secret-key|***|--token-file|f";
        QTest::newRow("a value with blanks") << "a|--password=x y|X-Api-Key:x" << "a|--password=***|X-Api-Key:***";
        QTest::newRow("in a script") << "sh|-c|a --token x; b" << "sh|-c|a --token *** b";
        QTest::newRow("in JSON") << R"(a|{"password": "x y", "n": 1})" << R"(a|{"password": ***, "n": 1})";
        QTest::newRow("an at sign") << "a|https://me:x@y@host/" << "a|https://me:***@host/";
        QTest::newRow("mere likeness") << "cc|token.c|密码.c" << "cc|token.c|密码.c";
    }

    void commandLinesAreMasked() {
        QFETCH(const QString, given);
        const SecretMask mask({"SECRET_KEY_BASE=hunter2", "LEVEL=1", "MODE=test"});
        const QStringList stored =
            mapped(mask(mapped(given.split('|'), &QString::toStdString)), QString::fromStdString);
        QTEST(stored.join('|'), "stored");
    }
};

EMBER_TEST(SecretsTest)

}  // namespace ember

#include "secrets_test.moc"
