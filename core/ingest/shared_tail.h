#pragma once

#include "core/base/byte_reader.h"

#include <algorithm>
#include <cstring>

namespace ember {

// The number of whole `ItemSize`-byte items at the end that are equal in both. Successive stacks share dozens of
// callers, so they are compared in strides.
template <std::size_t ItemSize>
std::size_t sharedTail(Bytes a, Bytes b) {
    constexpr std::size_t stride = 32;
    const std::size_t most = std::min(a.size(), b.size());
    std::size_t shared = 0;
    const auto extendBy = [&]<std::size_t Size>() {
        while (shared + Size <= most &&
               std::memcmp(a.last(shared + Size).data(), b.last(shared + Size).data(), Size) == 0)
            shared += Size;
    };
    extendBy.template operator()<stride>();
    extendBy.template operator()<ItemSize>();
    return shared / ItemSize;
}

}  // namespace ember
