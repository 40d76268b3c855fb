#include "core/features/flame/flame_layout.h"

#include "core/table/mapped.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace ember {
namespace {

constexpr double narrowestSpan = 1e-9;

// A folded run keeps its first frame and its last few, which say most about what follows.
constexpr std::size_t keptAtEnd = 2;
constexpr std::size_t minFolded = 5;
constexpr double maxLostInRun = 0.02;  // of its width; or else all frames of a pixel or two would count as equal

FlameSpan spanWithin(double left, double length) {
    const double start = std::clamp(left, 0.0, 1 - length);
    return {start, start + length};
}

class FlameLayouter {
public:
    FlameLayouter(const Recording& recording, const FlameTree& tree, const FlameViewport& viewport)
        : m_recording(recording), m_tree(tree), m_viewport(viewport) {
        for (const NamePath& path : viewport.unfolded)
            m_unfolded.insert(followPath(recording, tree, path).back().id);
    }

    FlameLayout run() && {
        m_layout.width = m_viewport.width;
        std::vector<FlameNode> callers = followPath(m_recording, m_tree, m_viewport.zoom);
        const FlameNode zoomed = callers.back();
        callers.pop_back();
        if (zoomed.total == 0)
            return std::move(m_layout);

        const FlameSpan& span = m_viewport.span;
        m_pixelsPerWeight = m_viewport.width / ((span.right - span.left) * double(zoomed.total));
        m_hiddenWeight = span.left * double(zoomed.total);

        const auto callerRun =
            mapped(callers, [&](const FlameNode& node) { return Positioned{node, 0, zoomed.total}; });
        const Site zoomSite = addRun(callerRun, {});
        m_layout.zoomRow = zoomSite.row;

        // Depth first and leftmost first, which fills each row from left to right.
        std::vector<std::pair<Positioned, Site>> pending{{{zoomed, 0, zoomed.total}, zoomSite}};
        while (!pending.empty()) {
            const auto [first, site] = pending.back();
            pending.pop_back();
            std::vector<Positioned> run{first};
            std::vector<Positioned> children = visibleChildren(first);
            while (children.size() == 1 && isAsWide(children.front(), first)) {
                run.push_back(children.front());
                children = visibleChildren(run.back());
            }
            const Site next = addRun(run, site);
            for (const Positioned& child : std::views::reverse(children))
                pending.emplace_back(child, next);
        }
        return std::move(m_layout);
    }

private:
    // Positions are weights from the zoomed frame's left edge, so that neighbours meet exactly.
    struct Positioned {
        FlameNode node;
        Weight begin = 0;
        Weight end = 0;
    };
    struct Site {
        std::size_t row = 0;
        std::uint32_t parentFrame = 0;
    };

    double pixelAt(Weight position) const { return (double(position) - m_hiddenWeight) * m_pixelsPerWeight; }
    bool isDrawable(Weight weight) const { return double(weight) * m_pixelsPerWeight >= 1; }

    bool isAsWide(const Positioned& frame, const Positioned& first) const {
        const Weight lost = first.node.total - frame.node.total;
        return !isDrawable(lost) && double(lost) <= maxLostInRun * double(first.node.total);
    }

    std::vector<Positioned> visibleChildren(const Positioned& parent) const {
        std::vector<FlameNode> children = m_tree.children(parent.node.id);
        if (m_viewport.order == SiblingOrder::ByWeight)  // the narrow ones come last, and so displace nothing
            std::erase_if(children, [&](const FlameNode& child) { return !isDrawable(child.total); });
        sortSiblings(children, m_viewport.order, m_recording);

        std::vector<Positioned> visible;
        Weight position = parent.begin;
        for (const FlameNode& child : children) {
            const Weight begin = std::exchange(position, position + child.total);
            if (isDrawable(child.total) && pixelAt(position) > 0 && pixelAt(begin) < m_viewport.width)
                visible.push_back({child, begin, position});
        }
        return visible;
    }

    // How many frames of a run fold into one box, from its second on: 0 or many.
    std::size_t foldedCount(std::span<const Positioned> run) const {
        if (!m_viewport.foldsRuns || run.size() < 1 + minFolded + keptAtEnd)
            return 0;
        const auto middle = run.subspan(1, run.size() - 1 - keptAtEnd);
        const auto isUnfolded = [&](const Positioned& frame) { return m_unfolded.contains(frame.node.id); };
        return std::ranges::any_of(middle, isUnfolded) ? 0 : middle.size();
    }

    // Returns where the children of its last frame go.
    Site addRun(std::span<const Positioned> run, Site site) {
        const std::size_t folded = foldedCount(run);
        for (std::size_t index = 0; index < run.size(); ++index) {
            const auto frame = static_cast<std::uint32_t>(m_layout.frames.size());
            m_layout.frames.push_back({run[index].node, std::exchange(site.parentFrame, frame)});
            if (index >= 2 && index <= folded) {
                ++m_layout.rows[site.row - 1].back().frameCount;
                continue;
            }
            if (site.row == m_layout.rows.size())
                m_layout.rows.emplace_back();
            m_layout.rows[site.row++].push_back(
                {std::max(pixelAt(run[index].begin), 0.0), std::min(pixelAt(run[index].end), m_viewport.width), frame});
        }
        return site;
    }

    const Recording& m_recording;
    const FlameTree& m_tree;
    const FlameViewport& m_viewport;
    std::set<FlameNodeId> m_unfolded;
    double m_pixelsPerWeight = 0;
    double m_hiddenWeight = 0;  // to the left of the viewport
    FlameLayout m_layout;
};

}  // namespace

FlameSpan FlameSpan::zoomed(double factor, double anchor) const {
    const double length = std::clamp((right - left) / factor, narrowestSpan, 1.0);
    return spanWithin(left + (anchor * (right - left - length)), length);
}

FlameSpan FlameSpan::panned(double distance) const {
    return spanWithin(left + (distance * (right - left)), std::min(right - left, 1.0));
}

const FlameBox* FlameLayout::boxAt(std::size_t row, double x) const {
    if (row >= rows.size())
        return nullptr;
    const auto box = std::ranges::upper_bound(rows[row], x, {}, &FlameBox::right);
    return box != rows[row].end() && box->left <= x ? &*box : nullptr;
}

const FlameBox* FlameLayout::widestChild(std::size_t row, const FlameBox& box) const {
    if (row + 1 >= rows.size())
        return nullptr;
    const auto first = std::ranges::lower_bound(rows[row + 1], box.left, {}, &FlameBox::left);
    const auto last = std::ranges::lower_bound(rows[row + 1], box.right, {}, &FlameBox::left);
    return first == last ? nullptr : &*std::ranges::max_element(first, last, {}, &FlameBox::width);
}

std::size_t FlameLayout::hotRow() const {
    const auto isWide = [this](const std::vector<FlameBox>& row) {
        double covered = 0;
        for (const FlameBox& box : row)
            covered += box.width();
        return covered >= width / 3;
    };
    return std::max<std::size_t>(std::ranges::partition_point(rows, isWide) - rows.begin(), 1) - 1;
}

NamePath FlameLayout::pathTo(const FlameBox& box, const Recording& recording) const {
    NamePath path;
    for (std::uint32_t frame = box.frame; frame != 0; frame = frames[frame].parent)
        path.push_back(nameOf(recording, frames[frame].node.function));
    std::ranges::reverse(path);
    return path;
}

FlameLayout layoutFlame(const Recording& recording, const FlameTree& tree, const FlameViewport& viewport) {
    return FlameLayouter(recording, tree, viewport).run();
}

}  // namespace ember
