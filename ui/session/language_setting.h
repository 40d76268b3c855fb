#pragma once

#include "core/base/language.h"

namespace ember {

// Nothing if the GUI follows the system's language.
std::optional<Language> storedLanguage();
void storeLanguage(std::optional<Language> language);

}  // namespace ember
