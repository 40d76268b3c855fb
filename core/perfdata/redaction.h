#pragma once

#include <string>
#include <vector>

namespace ember {

// A program that perf launches through `env` has its variables on perf's command line, and their values may be secret.
void redactEnvironment(std::vector<std::string>& commandLine);
// The same for the words of a program's own command line.
void redactEnvironment(std::vector<std::string>::iterator first, std::vector<std::string>::iterator last);

}  // namespace ember
