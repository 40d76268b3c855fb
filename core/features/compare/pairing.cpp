#include "core/features/compare/pairing.h"

#include "core/base/hash_map.h"

#include <cmath>
#include <utility>

namespace ember {
namespace {

// Encodes the numbers so that pairs whose numbers shifted equally have the same difference of codes.
std::uint64_t codeOf(const NumberedItem& item) {
    constexpr std::uint64_t largePrime = 1'000'003;
    std::uint64_t code = 0;
    for (const std::uint64_t number : item.numbers)
        code = code * largePrime + number;
    return code;
}

// The best order-preserving pairing that ends in a given pair.
struct PairChain {
    static constexpr std::size_t none = SIZE_MAX;

    double score = 0;
    std::size_t last = none;  // the pair's index in the table of all pairs

    bool operator<(const PairChain& other) const { return score < other.score; }
};

}  // namespace

std::size_t sharedTailOf(std::string_view path, std::string_view other) {
    if (path == other)
        return SIZE_MAX;
    const auto takeLastName = [](std::string_view& rest) {
        const std::size_t start = rest.rfind('/') + 1;
        return std::exchange(rest, rest.substr(0, start == 0 ? 0 : start - 1)).substr(start);
    };
    std::size_t shared = 0;
    while (!path.empty() && !other.empty() && takeLastName(path) == takeLastName(other))
        ++shared;
    return shared;
}

IndexPairs pairEqual(std::span<const NumberedItem> before, std::span<const NumberedItem> after) {
    IndexPairs pairs;
    for (std::size_t index = 0; index < before.size(); ++index) {
        const auto other = std::ranges::lower_bound(after, before[index].numbers, std::less(), &NumberedItem::numbers);
        if (other != after.end() && other->numbers == before[index].numbers)
            pairs.emplace_back(index, other - after.begin());
    }
    return pairs;
}

IndexPairs pairInOrder(std::span<const NumberedItem> before, std::span<const NumberedItem> after) {
    constexpr std::size_t maxCells = 1 << 22;
    constexpr double sameShiftScore = 2;  // worth six samples on both sides
    if (before.size() * after.size() > maxCells ||
        std::ranges::equal(before, after, {}, &NumberedItem::numbers, &NumberedItem::numbers))
        return pairEqual(before, after);

    std::vector<std::size_t> previous(before.size() * after.size());
    std::vector<PairChain> bestBefore(after.size() + 1);       // over the rows so far, left of each column
    HashMap<std::uint64_t, PairChain> bestWithShift{{0, {}}};  // nothing has moved at the top of a file
    for (std::size_t row = 0; row < before.size(); ++row) {
        std::vector<PairChain> next = bestBefore;
        for (std::size_t column = 0; column < after.size(); ++column) {
            const auto [alike, isNew] = bestWithShift.try_emplace(codeOf(after[column]) - codeOf(before[row]));
            PairChain chain = bestBefore[column];
            if (!isNew)
                chain = std::max(chain, {alike->second.score + sameShiftScore, alike->second.last});
            const std::size_t cell = row * after.size() + column;
            previous[cell] = chain.last;
            const std::uint64_t samples =
                std::max<std::uint64_t>(std::min(before[row].samples, after[column].samples), 1);
            alike->second = chain = {chain.score + std::log1p(double(samples)), cell};
            next[column + 1] = std::max({next[column + 1], next[column], chain});
        }
        bestBefore = std::move(next);
    }
    IndexPairs pairs;
    for (std::size_t cell = bestBefore.back().last; cell != PairChain::none; cell = previous[cell])
        pairs.emplace_back(cell / after.size(), cell % after.size());
    return pairs;
}

}  // namespace ember
