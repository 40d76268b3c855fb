#pragma once

#include "core/model/names.h"

#include <string_view>

namespace ember {

// The name and signature of a C, C++, Rust or D symbol. What cannot be demangled, or only at an absurd cost,
// stays as it is. The copies that a compiler makes of a function (`.cold`, `.isra.0`) get the function's own name.
Function demangle(std::string_view symbol);

inline bool isMangled(std::string_view symbol) {
    return symbol.starts_with("_Z") || symbol.starts_with("_R") || symbol.starts_with("_D");
}

}  // namespace ember
