#include "tests/support/glossary.h"

#include <QFile>

#include <iconv.h>

namespace ember {
namespace {

QStringList wordsBarredInTaiwan() {
    QFile glossary(EMBER_SOURCE_DIR "/translations/GLOSSARY.md");
    QStringList words;
    const QString table = glossary.open(QFile::ReadOnly) ? glossary.readAll() : QByteArray();
    for (const QString& row : table.section("| --- |\n", 1).split('\n'))
        words += row.section('|', 4, 4).trimmed().split(u'、', Qt::SkipEmptyParts);
    if (words.isEmpty())
        qFatal("The glossary cannot be read.");
    return words;
}

// Each script's old character set lacks the other's characters.
bool isInScriptOf(Language language, QChar character) {
    static const std::array sets{iconv_open("GB2312", "UTF-8"), iconv_open("BIG5", "UTF-8")};
    QByteArray input = QString(character).toUtf8();
    std::array<char, 4> output{};
    char* from = input.data();
    char* to = output.data();
    std::size_t left = input.size();
    std::size_t room = output.size();
    return iconv(sets.at(language == Language::SimplifiedChinese ? 0 : 1), &from, &left, &to, &room) == 0;
}

}  // namespace

QString foreignWordIn(const QString& text, Language language) {
    static const QStringList barred = wordsBarredInTaiwan();
    for (const QChar character : text) {
        if (character.script() == QChar::Script_Han &&
            (language == Language::English || !isInScriptOf(language, character)))
            return character;
    }
    const auto word = std::ranges::find_if(barred, [&](const QString& each) { return text.contains(each); });
    return language == Language::TraditionalChinese && word != barred.end() ? *word : QString();
}

}  // namespace ember
