// Splits a function's name into the stable part and what an edit, a rebuild or another run can change.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ember {

// `JS:*draw /srv/app.js:12:5` has the stem `draw ::`, the path `/srv/app.js` and the numbers 12 and 5.
struct NameParts {
    std::string stem;                    // also without hashes
    std::string path;                    // of the script, where the name holds it
    std::vector<std::uint64_t> numbers;  // lines, columns, and compilers' lambda numbers
};

NameParts partsOfName(const std::string& name);

// Removes the marks by which a JIT compiler tells a function's optimization tiers apart.
std::string withoutTier(const std::string& name);

}  // namespace ember
