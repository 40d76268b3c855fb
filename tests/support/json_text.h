#pragma once

#include <algorithm>
#include <string>

namespace ember {

// JSON that is typed with single quotes.
inline std::string withDoubleQuotes(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

}  // namespace ember
