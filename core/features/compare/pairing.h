// Ways to pair the items of two lists. A pair holds an index into each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ember {

using IndexPairs = std::vector<std::pair<std::size_t, std::size_t>>;

// How many trailing components two paths share: 2 for `/old/a/util.c` and `/new/a/util.c`. Equal paths score highest.
std::size_t sharedTailOf(std::string_view path, std::string_view other);

// Pairs greedily, best score first. `scoreOf` takes two indices, and gives nullopt for items that must not be paired.
template <class ScoreOf>
IndexPairs pairBest(std::size_t firstCount, std::size_t secondCount, ScoreOf scoreOf) {
    struct Candidate {
        std::remove_cvref_t<decltype(*scoreOf(0, 0))> score;
        std::size_t first = 0;
        std::size_t second = 0;
    };
    std::vector<Candidate> candidates;
    for (std::size_t first = 0; first < firstCount; ++first) {
        for (std::size_t second = 0; second < secondCount; ++second) {
            if (const auto score = scoreOf(first, second))
                candidates.push_back({*score, first, second});
        }
    }
    std::ranges::stable_sort(candidates, [](const Candidate& a, const Candidate& b) { return a.score > b.score; });
    std::vector<bool> hasFirst(firstCount);
    std::vector<bool> hasSecond(secondCount);
    IndexPairs pairs;
    for (const auto& [score, first, second] : candidates) {
        if (!hasFirst[first] && !hasSecond[second]) {
            hasFirst[first] = hasSecond[second] = true;
            pairs.emplace_back(first, second);
        }
    }
    return pairs;
}

// A function that differs from its namesakes only by its position in a source file.
struct NumberedItem {
    std::vector<std::uint64_t> numbers;  // such as its line and column
    std::uint64_t samples = 0;
};

// Both take lists that are sorted by their numbers.
IndexPairs pairEqual(std::span<const NumberedItem> before, std::span<const NumberedItem> after);
// An edit renumbers functions but keeps their order, and each list omits some that were not sampled. So this finds the
// order-preserving pairing that leaves the fewest samples unpaired, and shifts neighbours by the same distance.
IndexPairs pairInOrder(std::span<const NumberedItem> before, std::span<const NumberedItem> after);

}  // namespace ember
