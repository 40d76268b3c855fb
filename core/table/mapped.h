#pragma once

#include <QStringList>

#include <functional>
#include <ranges>
#include <vector>

namespace ember {

// What `make` gives for each element, in order: a QStringList of texts, or else a vector.
template <class Range, class Make>
auto mapped(Range&& range, const Make& make) {
    using Made = std::remove_cvref_t<std::invoke_result_t<const Make&, std::ranges::range_reference_t<Range>>>;
    std::conditional_t<std::same_as<Made, QString>, QStringList, std::vector<Made>> all;
    if constexpr (std::ranges::sized_range<Range>)
        all.reserve(std::ranges::size(range));
    for (auto&& element : range)
        all.push_back(std::invoke(make, element));
    return all;
}

}  // namespace ember
