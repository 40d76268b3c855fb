#include "core/base/language.h"

#include "core/base/ids.h"
#include "core/base/tr.h"

namespace ember {

QString codeOf(Language language) {
    static constexpr std::array codes{"en", "zh_CN", "zh_TW"};
    return codes.at(raw(language));
}

QString ownNameOf(Language language) {
    static constexpr std::array names{"English", "简体中文", "繁體中文"};
    return names.at(raw(language));
}

std::optional<Language> languageOf(const QString& code) {
    const QLocale locale(code);
    if (locale.language() == QLocale::Chinese)
        return locale.script() == QLocale::TraditionalHanScript ? Language::TraditionalChinese
                                                                : Language::SimplifiedChinese;
    return locale.language() == QLocale::English ? std::optional(Language::English) : std::nullopt;
}

Language preferredLanguage(const QLocale& locale) {
    for (const QString& code : locale.uiLanguages()) {
        if (const std::optional<Language> language = languageOf(code))
            return *language;
    }
    return Language::English;
}

Language currentLanguage() {
    return languageOf(Tr::tr("en", "the code of this translation's language")).value_or(Language::English);
}

}  // namespace ember
