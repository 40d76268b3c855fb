#include "core/model/event.h"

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

// The order is a sequence of short stretches that each permute only their own rows, so no second column is needed.
template <class Value>
void reorder(std::vector<Value>& column, const Order& order) {
    std::vector<Value> stretch;
    std::uint32_t lastNeeded = 0;
    for (std::uint32_t row = 0; row < column.size(); ++row) {
        stretch.push_back(column[order[row]]);
        lastNeeded = std::max(lastNeeded, order[row]);
        if (lastNeeded == row) {
            std::ranges::copy_backward(stretch, column.begin() + row + 1);
            stretch.clear();
        }
    }
}

}  // namespace

std::uint64_t SampleTable::totalCount() const {
    return count.empty() ? size() : std::reduce(count.begin(), count.end());
}

Weight SampleTable::totalWeight() const {
    return std::reduce(weight.begin(), weight.end());
}

void SampleTable::sortByTime() {
    if (std::ranges::is_sorted(time))
        return;
    const Order order = orderByTime(time);
    reorder(stack, order);
    reorder(thread, order);
    reorder(weight, order);
    reorder(time, order);
    reorder(cpu, order);
    reorder(count, order);
    reorder(branches, order);
    reorder(payload, order);
}

}  // namespace ember
