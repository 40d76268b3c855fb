#pragma once

#include "core/base/language.h"

namespace ember {

// Nothing where the window is to follow the system.
std::optional<Language> storedLanguage();
void storeLanguage(std::optional<Language> language);

}  // namespace ember
