#include "core/features/source/code_text.h"
#include "core/features/source/editor.h"
#include "core/features/source/source_search.h"
#include "core/features/source/syntax_colors.h"
#include "tests/support/test.h"
#include "tests/support/workshop.h"

namespace ember {

class SourceToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aMappingReplacesWholeNames_data() {
        QTest::addColumn<QString>("mapping");
        QTest::addColumn<QString>("recorded");
        QTest::addColumn<QString>("best");
        QTest::newRow("folder") << "/build=/src" << "/build/a/b.c" << "/src/a/b.c";
        QTest::newRow("trailing slashes") << "/build/=/src/" << "/build/b.c" << "/src/b.c";
        QTest::newRow("part of a name") << "/build=/src" << "/build2/b.c" << "/build2/b.c";
        QTest::newRow("longer than the path") << "/a/b/c=/src" << "/a/b" << "/a/b";
        QTest::newRow("relative") << "./lib=/src" << "lib/b.c" << "/src/b.c";
        QTest::newRow("all relative paths") << ".=/src" << "lib/b.c" << "/src/lib/b.c";
        QTest::newRow("no absolute path") << "=/src" << "/lib/b.c" << "/lib/b.c";
        QTest::newRow("a folder that is left again") << "./build=/b" << "./build/../a.c" << "/b/../a.c";
        QTest::newRow("root") << "/=/mnt" << "/lib/b.c" << "/mnt/lib/b.c";
    }

    void aMappingReplacesWholeNames() {
        QFETCH(const QString, mapping);
        QFETCH(const QString, recorded);
        const SourceSearch search{.mappings = {SourceMapping::parse(mapping.toStdString())}};
        QTEST(toQString(search.candidatesFor(toPath(recorded), "/usr/bin/app").front()), "best");
    }

    void aMappingNeedsBothEnds() {
        QVERIFY(errorFrom([] { SourceMapping::parse("/build"); }).contains("FROM=TO"));
        QVERIFY(errorFrom([] { SourceMapping::parse("/build="); }).contains("FROM=TO"));
    }

    void oneFileTeachesTheMappingOfItsProject() {
        QCOMPARE(SourceMapping::between("/ci/job/src/a.c", "/home/app/src/a.c").text(), "/ci/job=/home/app");
        QCOMPARE(SourceMapping::between("../src/a.c", "/home/app/src/a.c").text(), "..=/home/app");
        QCOMPARE(SourceMapping::between("src/a.c", "/home/app/src/a.c").text(), "=/home/app");
        QCOMPARE(SourceMapping::between("/ci/a.c", "/home/renamed.c").text(), "/ci/a.c=/home/renamed.c");
    }

    void tokensStandWhereTheirTextIs() {
        const Progress progress;
        const auto spans = findTokens({"f(\"中\\\"\") /* (a \"b\")", "", "*/ return 12;"}, "vector", progress);
        QCOMPARE(spans.size(), 3U);
        QVERIFY(spans[0].back() == (TokenSpan{9, 10, Token::Comment}));
        QVERIFY(spans[2] ==
                (std::vector<TokenSpan>{{0, 2, Token::Comment}, {3, 6, Token::Keyword}, {10, 2, Token::Number}}));
        QVERIFY(findTokens({"fn main"}, "main.rs", progress).at(0).at(0) == (TokenSpan{0, 2, Token::Keyword}));
        QVERIFY(findTokens({"return"}, "a.nosuchlanguage", progress).empty());
    }

    void aDigitSeparatorStartsNoString() {
        const auto spans = findTokens({"f(200'000, 0xf'ff'ff, u8'a');"}, "a.cpp", Progress());
        QVERIFY(spans.at(0) ==
                (std::vector<TokenSpan>{{2, 7, Token::Number}, {11, 9, Token::Number}, {24, 3, Token::Text}}));
    }

    void sourceCannotControlTheDisplay() {
        QCOMPARE(displayedSource("a\tb\x1b[2J" + QString(QChar(0x202e)) + '\f'), "a       b\ufffd[2J\ufffd ");
    }

    void theEditorGetsAnyNameAsOneWord() {
        const Workshop workshop("");
        const Path file = workshop.path("$(touch x); %l 'a'.c");
        QCOMPARE(editorWords("\"my editor\" +%l", file, 7), (QStringList{"my editor", "+7", toQString(file)}));
        openInEditor("touch %f:%l", file, 7);
        QTRY_VERIFY(std::filesystem::exists(file.native() + ":7"));
        QVERIFY(errorFrom([&] { openInEditor("no-such-editor", file, 7); }).contains("no-such-editor"));
        QVERIFY(errorFrom([&] { openInEditor("%f", file, 7); }).contains("No editor"));
    }
};

EMBER_TEST(SourceToolsTest)

}  // namespace ember

#include "source_tools_test.moc"
