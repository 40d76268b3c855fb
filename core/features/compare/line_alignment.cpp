#include "core/features/compare/line_changes.h"

#include "core/table/mapped.h"

namespace ember {
namespace {

using Edit = LineChange::Edit;

// Myers' algorithm: the most lines that two texts have in common, in order, as pairs of indices. Its memory grows with
// the square of the edits, so texts that differ in very many lines are taken to share none.
std::vector<std::pair<int, int>> commonLinesOf(const QStringList& a, const QStringList& b) {
    constexpr int maxEdits = 3000;
    // For each number of edits, and each number of removals among them, how far into `a` they can lead.
    std::vector<std::vector<int>> reach;
    const auto startOf = [&](int edits, int removals) -> std::pair<int, bool> {
        if (edits == 0)
            return {0, false};
        const int byAdding = removals < edits ? reach[edits - 1][removals] : -1;
        const int byRemoving = removals > 0 ? reach[edits - 1][removals - 1] + 1 : -1;
        return {std::max(byAdding, byRemoving), byRemoving > byAdding};
    };
    const auto traceBack = [&](int edits, int removals) {
        std::vector<std::pair<int, int>> common;
        for (; edits >= 0; --edits) {
            const auto [start, isRemoval] = startOf(edits, removals);
            for (int line = reach[edits][removals] - 1; line >= start; --line)
                common.emplace_back(line, line + edits - (2 * removals));
            removals -= int(isRemoval);
        }
        std::ranges::reverse(common);
        return common;
    };
    for (int edits = 0; edits <= maxEdits; ++edits) {
        reach.emplace_back();
        for (int removals = 0; removals <= edits; ++removals) {
            const int shift = edits - (2 * removals);
            int line = startOf(edits, removals).first;
            while (line < a.size() && line + shift < b.size() && a[line] == b[line + shift])
                ++line;
            reach.back().push_back(line);
            if (line >= a.size() && line + shift >= b.size())
                return traceBack(edits, removals);
        }
    }
    return {};
}

// The share of the longer line that the two have in common at their ends.
double likenessOf(const QString& before, const QString& after) {
    const QString a = before.trimmed();
    const QString b = after.trimmed();
    const auto [start, end] = commonEndsOf(a, b);
    return double(start + end) / double(std::max({a.size(), b.size(), qsizetype{1}}));
}

// Lays out the removed and added lines between two unchanged ones.
class EditPairer {
public:
    EditPairer(const QStringList& before, const QStringList& after) : m_before(&before), m_after(&after) {}

    std::vector<std::uint32_t> removed;
    std::vector<std::uint32_t> added;

    void flushInto(std::vector<LineChange>& lines) {
        std::span<const std::uint32_t> rest(added);
        for (const std::uint32_t line : removed) {
            const std::optional<std::size_t> partner = removed.size() == added.size() ? 0 : partnerOf(line, rest);
            if (!partner) {
                lines.push_back({{line, 0}, Edit::Removed});
                continue;
            }
            addAll(lines, rest.first(*partner));
            lines.push_back({{line, rest[*partner]}, Edit::Changed});
            rest = rest.subspan(*partner + 1);
        }
        addAll(lines, rest);
        removed.clear();
        added.clear();
    }

private:
    static void addAll(std::vector<LineChange>& lines, std::span<const std::uint32_t> numbers) {
        for (const std::uint32_t number : numbers)
            lines.push_back({{0, number}, Edit::Added});
    }

    std::optional<std::size_t> partnerOf(std::uint32_t line, std::span<const std::uint32_t> candidates) const {
        constexpr std::size_t farthest = 50;
        double best = 0.4;
        std::optional<std::size_t> partner;
        for (std::size_t index = 0; index < std::min(candidates.size(), farthest); ++index) {
            if (const double likeness = likenessOf(m_before->at(line - 1), m_after->at(candidates[index] - 1));
                likeness > best) {
                best = likeness;
                partner = index;
            }
        }
        return partner;
    }

    const QStringList* m_before;
    const QStringList* m_after;
};

}  // namespace

std::pair<qsizetype, qsizetype> commonEndsOf(const QString& a, const QString& b) {
    const qsizetype start = std::ranges::mismatch(a, b).in1 - a.begin();
    return {start, std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first - a.rbegin()};
}

// Indentation is ignored, so that a line stays itself when a loop is put around it.
std::vector<LineChange> alignLines(const QStringList& before, const QStringList& after) {
    const auto trimmed = [](const QString& line) { return line.trimmed(); };
    std::vector<LineChange> lines;
    EditPairer edit(before, after);
    std::array<std::uint32_t, 2> numbers{};
    const auto addEditUpTo = [&](qsizetype earlier, qsizetype later) {
        while (std::cmp_less(numbers[0], earlier))
            edit.removed.push_back(++numbers[0]);
        while (std::cmp_less(numbers[1], later))
            edit.added.push_back(++numbers[1]);
        edit.flushInto(lines);
    };
    for (const auto& [earlier, later] : commonLinesOf(mapped(before, trimmed), mapped(after, trimmed))) {
        addEditUpTo(earlier, later);
        lines.push_back({{++numbers[0], ++numbers[1]}});
    }
    addEditUpTo(before.size(), after.size());
    return lines;
}

}  // namespace ember
