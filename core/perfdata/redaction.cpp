#include "core/perfdata/redaction.h"

#include <algorithm>

namespace ember {

void redactEnvironment(std::vector<std::string>& commandLine) {
    redactEnvironment(std::ranges::find(commandLine, "--"), commandLine.end());
}

void redactEnvironment(std::vector<std::string>::iterator first, std::vector<std::string>::iterator last) {
    // `env` may itself be started by another launcher.
    bool isInEnv = false;
    for (auto word = first; word != last; ++word) {
        const std::size_t equals = word->find('=');
        const bool isOptionsValue = isInEnv && (word[-1] == "-u" || word[-1] == "-C");
        if (isInEnv && (word->starts_with('-') || isOptionsValue))
            continue;
        if (isInEnv && equals != std::string::npos)
            word->replace(equals + 1, std::string::npos, "***");
        else
            isInEnv = *word == "env" || word->ends_with("/env");
    }
}

}  // namespace ember
