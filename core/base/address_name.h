#pragma once

#include <string_view>

namespace ember {

// Whether a frame's name is a bare address, such as `0x7f3a`.
inline bool isAddressName(std::string_view name) {
    return name.size() > 2 && name.starts_with("0x") &&
           name.find_first_not_of("0123456789abcdefABCDEF", 2) == std::string_view::npos;
}

}  // namespace ember
