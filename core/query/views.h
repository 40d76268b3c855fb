#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

namespace ember {

// The one list of views, in the order of their tabs, as saved files and command lines name them.
// Each has a specialization of `makePage` beside its page, or the window does not link.
inline constexpr std::array viewNames{"flame",    "functions", "tree",    "source", "waits", "samples",
                                      "overview", "branches",  "changes", "memory", "data"};

// An index into `viewNames`. The name is checked at compile time.
struct ViewId {
    std::size_t index = 0;

    consteval ViewId(const char* viewName)
        : index(std::ranges::find(viewNames, std::string_view(viewName)) - viewNames.begin()) {
        if (index == viewNames.size())
            throw std::invalid_argument("no such view");
    }
    const char* name() const { return viewNames.at(index); }
};

}  // namespace ember
