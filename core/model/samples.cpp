#include "core/model/samples.h"

#include <algorithm>
#include <numeric>

namespace ember {
namespace {

using Order = std::vector<std::uint32_t>;

// perf drains one CPU's buffer after another, so the times are long sorted runs that overlap only nearby.
// Merging neighbouring runs, and only where they overlap, is nearly linear.
Order orderByTime(const std::vector<Nanoseconds>& time) {
    Order order(time.size());
    std::iota(order.begin(), order.end(), 0);
    const auto earlier = [&](std::uint32_t a, std::uint32_t b) { return time[a] < time[b]; };

    std::vector<Order::iterator> bounds{order.begin()};
    while (bounds.back() != order.end())
        bounds.push_back(std::is_sorted_until(bounds.back(), order.end(), earlier));

    const std::size_t runs = bounds.size() - 1;
    for (std::size_t width = 1; width < runs; width *= 2) {
        for (std::size_t run = 0; run + width < runs; run += 2 * width) {
            const auto middle = bounds[run + width];
            const auto first = std::upper_bound(bounds[run], middle, *middle, earlier);
            const auto last = std::lower_bound(middle, bounds[std::min(run + (2 * width), runs)], middle[-1], earlier);
            std::inplace_merge(first, middle, last, earlier);
        }
    }
    return order;
}

// The order consists of short ranges that each permute only their own rows, so no second column is needed.
template <class Value>
void reorder(std::vector<Value>& column, const Order& order) {
    constexpr std::size_t shortestStretch = 1024;
    std::vector<Value> stretch;
    for (std::size_t first = 0; first < column.size(); first += stretch.size()) {
        std::size_t end = std::min(first + shortestStretch, column.size());
        for (std::size_t row = first; row < end; ++row)
            end = std::max<std::size_t>(end, order[row] + 1);
        stretch.resize(end - first);
        for (std::size_t row = first; row < end; ++row)
            stretch[row - first] = column[order[row]];
        std::ranges::copy_backward(stretch, column.begin() + std::ptrdiff_t(end));
    }
}

}  // namespace

std::uint64_t SampleTable::totalCount() const {
    return count.empty() ? size() : std::reduce(count.begin(), count.end());
}

Weight SampleTable::totalWeight() const {
    return std::reduce(weight.begin(), weight.end());
}

void SampleTable::append(const SampleTable& more) {
    const std::size_t rows = size();
    forEachSampleColumn([&]<class Value>(const SampleColumn<Value>& column) {
        std::vector<Value>& values = this->*column.values;
        const std::vector<Value>& added = more.*column.values;
        if (values.empty() && added.empty())
            return;
        values.resize(rows, column.defaultValue.value_or(Value()));
        values.insert(values.end(), added.begin(), added.end());
        values.resize(rows + more.size(), column.defaultValue.value_or(Value()));
    });
}

void SampleTable::appendRow(const SampleTable& from, std::size_t row) {
    forEachSampleColumn([&](const auto& column) {
        if (const auto& values = from.*column.values; !values.empty())
            (this->*column.values).push_back(values[row]);
    });
}

void SampleTable::dropIncompleteColumns() {
    forEachSampleColumn([&](const auto& column) {
        if (auto& values = this->*column.values; values.size() != size())
            values.clear();
    });
}

void SampleTable::sortByTime() {
    if (std::ranges::is_sorted(time))
        return;
    const Order order = orderByTime(time);
    forEachSampleColumn([&](const auto& column) { reorder(this->*column.values, order); });
}

}  // namespace ember
