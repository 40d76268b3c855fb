#pragma once

#include "core/model/names.h"

#include <string_view>

namespace ember {

// The name and signature of a C, C++, Rust or D symbol. A symbol that cannot be demangled at a sane cost is left as it
// is. Compiler clones (`.cold`, `.isra.0`) get the original function's name.
Function demangle(std::string_view symbol);

inline bool isMangled(std::string_view symbol) {
    return symbol.starts_with("_Z") || symbol.starts_with("_R") || symbol.starts_with("_D");
}

}  // namespace ember
