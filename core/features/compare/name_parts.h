// What an edit elsewhere, a rebuild or another run can change in a function's name, and what stays.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ember {

// `JS:*draw /srv/app.js:12:5` has the stem `draw ::`, the path `/srv/app.js` and the numbers 12 and 5.
struct NameParts {
    std::string stem;                    // also without hashes
    std::string path;                    // of the script, where the name holds it
    std::vector<std::uint64_t> numbers;  // lines, columns, and what compilers count lambdas by
};

NameParts partsOfName(const std::string& name);

// Without the marks by which a runtime tells the compilations of one function apart.
std::string withoutTier(const std::string& name);

}  // namespace ember
