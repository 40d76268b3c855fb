#pragma once

#include "app/options/syntax.h"
#include "core/formats/ember/ember_file.h"

namespace ember {

// The options that choose what code is embedded in an .ember file. They write to `code`.
std::vector<Option> savingOptions(CodeToEmbed& code);

// The content of an .ember file, made with progress on the terminal.
std::string emberOf(const Recording& recording, const SaveOptions& options);

}  // namespace ember
