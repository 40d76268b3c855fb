// Ways to pair the items of two lists. A pair holds an index into each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ember {

using IndexPairs = std::vector<std::pair<std::size_t, std::size_t>>;

// How many names at their ends two paths share: 2 for `/old/a/util.c` and `/new/a/util.c`. Equal paths share most.
std::size_t sharedTailOf(std::string_view path, std::string_view other);

// The best scores first. `scoreOf` takes two indices, and gives an empty optional for items that must not be paired.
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

// A function that only its place in a source file tells from its namesakes.
struct NumberedItem {
    std::vector<std::uint64_t> numbers;  // such as its line and column
    std::uint64_t samples = 0;
};

// Both take lists that are sorted by their numbers.
IndexPairs pairEqual(std::span<const NumberedItem> before, std::span<const NumberedItem> after);
// An edit renumbers functions but keeps their order, and either list lacks some that were not sampled. So this takes
// the pairing in order that leaves the fewest samples without a partner, and moves neighbours by the same distance.
IndexPairs pairInOrder(std::span<const NumberedItem> before, std::span<const NumberedItem> after);

}  // namespace ember
