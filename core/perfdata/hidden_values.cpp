#include "core/perfdata/hidden_values.h"

#include <algorithm>

namespace ember {

void hideVariableValues(std::vector<std::string>& commandLine) {
    auto word = std::ranges::find(commandLine, "--");
    if (commandLine.end() - word < 2 || (word[1] != "env" && !word[1].ends_with("/env")))
        return;
    for (word += 2; word != commandLine.end() && (word->starts_with('-') || word->find('=') != std::string::npos);
         ++word) {
        if (!word->starts_with('-'))
            word->replace(word->find('=') + 1, std::string::npos, "***");
    }
}

}  // namespace ember
