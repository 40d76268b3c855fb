#include "core/features/compare/line_changes.h"

#include <dtl/dtl.hpp>

#include <QHash>

namespace ember {
namespace {

using Edit = LineChange::Edit;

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
    QHash<QString, int> ids;
    const auto idsOf = [&](const QStringList& lines) {
        std::vector<int> sequence;
        for (const QString& line : lines)
            sequence.push_back(*ids.insert(line.trimmed(), ids.value(line.trimmed(), int(ids.size()))));
        return sequence;
    };
    const std::vector<int> earlier = idsOf(before);
    dtl::Diff<int> diff(earlier, idsOf(after));
    diff.compose();

    std::vector<LineChange> lines;
    EditPairer edit(before, after);
    std::array<std::uint32_t, 2> numbers{};
    for (const auto& [id, step] : diff.getSes().getSequence()) {
        if (step.type == dtl::SES_DELETE) {
            edit.removed.push_back(++numbers[0]);
        } else if (step.type == dtl::SES_ADD) {
            edit.added.push_back(++numbers[1]);
        } else {
            edit.flushInto(lines);
            lines.push_back({{++numbers[0], ++numbers[1]}});
        }
    }
    edit.flushInto(lines);
    return lines;
}

}  // namespace ember
