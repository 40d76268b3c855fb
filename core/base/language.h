#pragma once

#include <QLocale>

#include <array>
#include <optional>

namespace ember {

enum class Language : std::uint8_t { English, SimplifiedChinese, TraditionalChinese };

inline constexpr std::array languages{Language::English, Language::SimplifiedChinese, Language::TraditionalChinese};

QString codeOf(Language language);  // en, zh_CN, zh_TW
QString ownNameOf(Language language);
// Also takes `zh-TW`, `zh_HK` and the like. Nothing for a language that we lack.
std::optional<Language> languageOf(const QString& code);

// The first of the user's languages that we have, or else English.
Language preferredLanguage(const QLocale& locale = QLocale::system());
// That of the translations that are installed.
Language currentLanguage();

}  // namespace ember
