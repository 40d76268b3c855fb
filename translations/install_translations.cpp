#include "translations/install_translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace ember {

void installTranslations(Language language) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const auto install = [](const QString& name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(name, folder))
            QCoreApplication::installTranslator(translator);
    };
    install("emberscope_" + codeOf(language), ":/translations");
    if (language != Language::English)
        install("qtbase_" + codeOf(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

}  // namespace ember
