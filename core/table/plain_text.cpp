#include "core/table/plain_text.h"

#include <algorithm>

namespace ember {
namespace {

bool isControlCharacter(QChar character) {
    const char16_t code = character.unicode();
    const bool breaksOrTurnsLine = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    const bool isForbiddenInXml = code >= 0xfffe;
    return character.category() == QChar::Other_Control || breaksOrTurnsLine || isForbiddenInXml;
}

}  // namespace

QString printable(std::string_view bytes) {
    return printable(QString::fromUtf8(QByteArrayView(bytes)));
}

QString printable(QString text) {
    std::ranges::replace_if(text, isControlCharacter, QChar(QChar::ReplacementCharacter));
    return text;
}

}  // namespace ember
