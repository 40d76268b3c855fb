#pragma once

#include "app/options/syntax.h"

namespace ember {

// It takes nothing: help and errors are in the language, so that must be known before the words are parsed.
Option languageOption();

// Switches to the language that `words` ask for, if any. Throws a UsageError for an unknown one.
void speakAsAsked(const Syntax& syntax, const std::vector<std::string>& words);

}  // namespace ember
