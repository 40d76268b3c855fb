// Command lines are recorded, and scripts pass passwords in them.
#pragma once

#include <QStringList>

#include <span>
#include <string>
#include <vector>

namespace ember {

// The values of the launched program's own variables, NAME=VALUE, and of those of ours that are named like a secret.
std::vector<std::string> secretValuesOf(const QStringList& environment);

// Masks those values wherever they stand, what follows a name such as `--password`, and the password in a URL.
void maskSecrets(std::vector<std::string>& commandLine, std::span<const std::string> secretValues);

}  // namespace ember
