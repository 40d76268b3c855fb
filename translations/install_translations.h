#pragma once

#include <QLocale>
#include <QObject>

namespace ember {

// Translates our texts and Qt's own into the language of `locale`, for as long as `owner` lives.
void installTranslations(QObject& owner, const QLocale& locale = QLocale());

}  // namespace ember
