// Command lines are recorded, and scripts pass passwords in them.
#pragma once

#include <QStringList>

#include <string>
#include <vector>

namespace ember {

// Replaces by `***` the values of variables, what follows a name such as `--password`, and the password in a URL.
class SecretMask {
public:
    // With the launched program's own variables, NAME=VALUE. Of ours, only those count that are named like a secret.
    explicit SecretMask(const QStringList& environment);

    std::vector<std::string> operator()(std::vector<std::string> commandLine) const;

private:
    std::vector<std::string> m_anywhere;
    std::vector<std::string> m_wholeValues;  // such as `test`, which as a part of a word is there by chance
};

}  // namespace ember
