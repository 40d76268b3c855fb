#include "core/features/compare/line_change_report.h"
#include "core/table/mapped.h"
#include "tests/support/test.h"

#include <random>

namespace ember {

class LineChangesTest : public QObject {
    Q_OBJECT

private slots:
    void linesStayBesideTheirEarlierSelves() {
        const QStringList before{"int f() {", "sum += a[i];", "log(sum);", "return sum * 2;", "}"};
        const QStringList after{"// new", "int f() {", "for (;;)", "    sum += a[i];", "return sum * 3;", "}"};
        const QStringList rows = mapped(alignLines(before, after), [](const LineChange& line) {
            return QString("%1 %2%3").arg(line.numbers[0]).arg(line.numbers[1]).arg(markOf(line.edit));
        });
        QCOMPARE(rows, QStringList({"0 1+", "1 2", "0 3+", "2 4", "3 0−", "4 5~", "5 6"}));
    }

    void asManyLinesAsPossibleStayUnchanged() {
        for (unsigned seed = 0; seed < 300; ++seed) {
            std::mt19937 random(seed);
            std::array<QStringList, 2> texts;
            for (QStringList& text : texts) {
                for (auto count = random() % 20; count > 0; --count)
                    text << QString::number(random() % 4);
            }
            std::vector longest(texts[0].size() + 1, std::vector<int>(texts[1].size() + 1));
            for (int a = 0; a < texts[0].size(); ++a) {
                for (int b = 0; b < texts[1].size(); ++b)
                    longest[a + 1][b + 1] = std::max(
                        {longest[a][b + 1], longest[a + 1][b], longest[a][b] + int(texts[0][a] == texts[1][b])});
            }
            QCOMPARE(std::ranges::count(alignLines(texts[0], texts[1]), LineChange::Edit::None, &LineChange::edit),
                     longest.back().back());
        }
    }

    // The largest differ in too many lines to be aligned.
    void everyLineAppearsOnceAndInOrder() {
        for (const unsigned size : {0, 1, 2, 7, 40, 300, 4000}) {
            std::mt19937 random(size);
            std::array<QStringList, 2> texts;
            for (QStringList& text : texts) {
                for (auto count = size + (random() % 3); count > 0; --count)
                    text << QString::number(random() % (size + 2));
            }
            std::array<std::uint32_t, 2> last{};
            for (const LineChange& line : alignLines(texts[0], texts[1])) {
                for (const int side : {0, 1})
                    QVERIFY(line.numbers.at(side) == 0 || line.numbers.at(side) == ++last.at(side));
                QVERIFY(line.edit != LineChange::Edit::None || texts[0][last[0] - 1] == texts[1][last[1] - 1]);
            }
            QCOMPARE(last[0], texts[0].size());
            QCOMPARE(last[1], texts[1].size());
        }
    }
};

EMBER_TEST(LineChangesTest)

}  // namespace ember

#include "line_changes_test.moc"
