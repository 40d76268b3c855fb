#pragma once

#include "core/base/language.h"

namespace ember {

// Translates our texts and Qt's own from now on, in place of any earlier language.
void installTranslations(Language language);

}  // namespace ember
