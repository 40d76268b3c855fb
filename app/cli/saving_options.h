#pragma once

#include "app/options/syntax.h"
#include "core/formats/ember_file.h"

namespace ember {

// The options that choose what code goes into an .ember file. They refer to `code`.
std::vector<Option> savingOptions(CodeToKeep& code);

// With progress on the terminal, and atomically.
void saveEmber(const Recording& recording, const SaveOptions& options, const Path& path);

}  // namespace ember
