#pragma once

#include "core/base/language.h"

namespace ember {

// A character of the other Chinese script, or a word that translations/GLOSSARY.md bars; empty if there is none.
QString foreignWordIn(const QString& text, Language language);

}  // namespace ember
