#include "core/present/units.h"
#include "tests/support/test.h"
#include "translations/install_translations.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace ember {
namespace {

QStringList placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?(\d|n))");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found.append(match.captured(1));
    found.sort();
    return found;
}

}  // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void theLocalePicksTheLanguage() {
        QObject owner;
        installTranslations(owner, QLocale("zh_CN"));
        QCOMPARE(formatSamples(2), "2 次采样");
    }

    void anyOtherLanguageGetsEnglishPlurals() {
        QObject owner;
        installTranslations(owner, QLocale("fi_FI"));
        QCOMPARE(formatSamples(1), "1 sample");
        QCOMPARE(formatSamples(2), "2 samples");
    }

    void everyMessageIsFinishedAndKeepsItsPlaceholders() {
        for (const QString language : {"en", "zh_CN"}) {
            QFile file(EMBER_SOURCE_DIR "/translations/emberscope_" + language + ".ts");
            QVERIFY(file.open(QIODevice::ReadOnly));
            QXmlStreamReader xml(&file);
            QString source;
            bool hasPlurals = false;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                const QString tag = xml.name().toString();
                QVERIFY2(xml.attributes().value("type") != u"unfinished", qPrintable(source));
                if (tag == "name")  // where lupdate misreads the scope, the program never finds the message
                    QCOMPARE(xml.readElementText().left(7), "ember::");
                else if (tag == "message")
                    hasPlurals = xml.attributes().hasAttribute("numerus");
                else if (tag == "source")
                    source = xml.readElementText();
                else if (tag == (hasPlurals ? "numerusform" : "translation"))
                    QVERIFY2(placeholdersIn(xml.readElementText()) == placeholdersIn(source), qPrintable(source));
            }
            QVERIFY(!xml.hasError() && !source.isEmpty());
        }
    }
};

EMBER_TEST(TranslationsTest)

}  // namespace ember

#include "translations_test.moc"
