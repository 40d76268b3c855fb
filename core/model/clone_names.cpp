#include "core/model/clone_names.h"

#include <algorithm>
#include <array>

namespace ember {
namespace {

bool isNumber(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char digit) { return digit >= '0' && digit <= '9'; });
}

}  // namespace

std::string removeCloneSuffixes(std::string_view& symbol) {
    constexpr std::array clones{".cold", ".isra", ".constprop", ".lto_priv", ".llvm", ".__uniq", ".localalias"};
    std::string kept;
    for (;;) {
        const std::size_t lastDot = symbol.rfind('.');
        const bool isNumbered = lastDot != std::string_view::npos && isNumber(symbol.substr(lastDot + 1));
        const std::string_view stem = isNumbered ? symbol.substr(0, lastDot) : symbol;
        const std::size_t dot = stem.rfind('.');
        if (dot == std::string_view::npos || dot == 0)
            return kept;
        if (isNumbered && stem.substr(dot) == ".part")
            kept = symbol.substr(dot);
        else if (std::ranges::find(clones, stem.substr(dot)) == clones.end())
            return kept;
        symbol = stem.substr(0, dot);
    }
}

}  // namespace ember
