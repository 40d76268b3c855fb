#pragma once

#include <compare>
#include <cstdint>
#include <string>

namespace ember {

struct SourceLine {
    std::string file;          // as the debug information has it; empty where it says nothing
    std::uint32_t number = 0;  // from 1; 0 for code that the compiler attributes to no line

    auto operator<=>(const SourceLine&) const = default;
};

}  // namespace ember
