#pragma once

#include "app/options/syntax.h"

namespace ember {

// Only documents the option. The language is set before parsing, since help and errors are translated.
Option languageOption();

// Switches to the language that `words` ask for, if any. Throws a UsageError for an unknown one.
void setLanguageFromOptions(const Syntax& syntax, const std::vector<std::string>& words);

}  // namespace ember
