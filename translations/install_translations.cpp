#include "translations/install_translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace ember {

void installTranslations(QObject& owner, const QLocale& locale) {
    const auto install = [&](const QLocale& language, const QString& name, const QString& folder) {
        auto* translator = new QTranslator(&owner);
        if (translator->load(language, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    install(QLocale::English, "emberscope", ":/translations");  // its plurals serve any language that we lack
    install(locale, "emberscope", ":/translations");
    install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

}  // namespace ember
