#pragma once

#include <QLocale>

#include <array>
#include <optional>

namespace ember {

enum class Language : std::uint8_t { English, SimplifiedChinese, TraditionalChinese };

inline constexpr std::array languages{Language::English, Language::SimplifiedChinese, Language::TraditionalChinese};

QString codeOf(Language language);  // en, zh_CN, zh_TW
QString ownNameOf(Language language);
// Also accepts `zh-TW`, `zh_HK` and the like. Nothing for an unsupported language.
std::optional<Language> languageOf(const QString& code);

// The first of the user's languages that we support, or else English.
Language preferredLanguage(const QLocale& locale = QLocale::system());
// The language of the installed translator.
Language currentLanguage();

}  // namespace ember
