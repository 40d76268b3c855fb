#include "ui/session/language_setting.h"

#include <QSettings>

namespace ember {
namespace {

constexpr auto languageKey = "window/language";

}  // namespace

std::optional<Language> storedLanguage() {
    return languageOf(QSettings().value(languageKey, "system").toString());
}

void storeLanguage(std::optional<Language> language) {
    QSettings().setValue(languageKey, language ? codeOf(*language) : "system");
}

}  // namespace ember
