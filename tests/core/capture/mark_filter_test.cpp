#include "core/capture/record/mark_filter.h"
#include "tests/support/test.h"

namespace ember {

class MarkFilterTest : public QObject {
    Q_OBJECT
private slots:
    void marksAreFoundWhereverTheStreamIsSplit() {
        const QByteArray answer = QByteArray("ack\n") + '\0';
        const QByteArray stream = "stack\na" + answer + answer + "--- status 13\nrest -- sta";
        for (qsizetype size = 1; size <= stream.size(); ++size) {
            int answers = 0;
            QByteArrayList values;
            MarkFilter first(answer, {}, [&](const QByteArray&) { ++answers; });
            MarkFilter second("-- status ", "\n", [&](const QByteArray& value) { values << value; });
            QByteArray text;
            for (qsizetype at = 0; at < stream.size(); at += size)
                text += second.pass(first.pass(stream.mid(at, size)));
            text += second.takeRest();
            text += first.takeRest();
            QCOMPARE(answers, 2);
            QCOMPARE(values, QByteArrayList{"13"});
            QCOMPARE(text, "stack\na-rest -- sta");
        }
    }

    void textThatBeginsNoMarkIsNotHeldBack() {
        MarkFilter filter("-- status ", "\n", [](const QByteArray&) {});
        QCOMPARE(filter.pass("Password: "), "Password: ");
    }
};

EMBER_TEST(MarkFilterTest)

}  // namespace ember

#include "mark_filter_test.moc"
