#include "core/features/source/filtered_stacks.h"

#include "core/query/filter/interpreter_frames.h"

#include <ranges>

namespace ember {
namespace {

bool removesFrames(const FilterStep& step) {
    return !std::holds_alternative<ByModule>(step) && !std::holds_alternative<ByPattern>(step) &&
           !std::holds_alternative<DropFunction>(step) && !std::holds_alternative<ShowInterpreter>(step);
}

// The collapsed functions, which absorb their callees' cost.
Table<FunctionId, bool> collapsedFunctions(const Recording& recording, const Filter& filter) {
    Table<FunctionId, bool> isCollapsed(recording.functions().size());
    for (const FilterStep& step : filter.steps) {
        if (const auto* collapse = std::get_if<CollapseFunction>(&step)) {
            for (const FunctionId function : functionsNamed(recording, collapse->function))
                isCollapsed[function] = true;
        } else if (const auto* module = std::get_if<CollapseModule>(&step)) {
            for (const FunctionId function : isCollapsed.ids())
                isCollapsed[function] = isCollapsed[function] || isNamed(recording.moduleOf(function), module->name);
        }
    }
    return isCollapsed;
}

// The call tree has only the functions that remain of a stack; this finds their frames in the recorded stack. Of a
// recursive function the innermost frame remains, but a collapsed one ends the stack at its outermost.
class FrameMatcher {
public:
    FrameMatcher(const Recording& recording, const Filter& filter, const CallTree& tree)
        : m_recording(recording),
          m_tree(tree),
          m_isCollapsed(collapsedFunctions(recording, filter)),
          m_hidesInlined(filter.find<HideInlined>() != nullptr) {}

    // Outermost first.
    std::span<const FilteredStacks::Level> levelsOf(StackId stack) {
        read(stack);
        std::size_t end = m_frames.size();
        if (!m_left.empty() && m_isCollapsed[m_left.back()])
            end = endOfOutermostMatch();
        for (std::size_t index = m_frames.size(); index-- > 0;) {
            const MatchedFrame& frame = m_frames[index];
            if (index < end && !m_left.empty() && canBe(frame, m_left.back()))
                m_left.pop_back();
            else
                m_levels[frame.level].removed.add(frame.depth);
        }
        return m_levels;
    }

private:
    struct MatchedFrame {
        FunctionId function{};
        std::uint32_t level = 0;
        std::uint32_t depth = 0;
    };

    void read(StackId stack) {
        m_left.clear();
        for (NodeId node = m_tree.nodeOf(stack); node != NodeId::Root; node = m_tree.parent(node))
            m_left.push_back(m_tree.function(node));
        std::ranges::reverse(m_left);
        m_levels.clear();
        for (; stack != StackId::Empty; stack = m_recording.stacks()[stack].parent)
            m_levels.push_back({m_recording.stacks()[stack].key, {}});
        std::ranges::reverse(m_levels);
        m_frames.clear();
        for (std::uint32_t level = 0; level < m_levels.size(); ++level) {
            std::uint32_t depth = 0;
            for (const FunctionId function : m_recording.chains()[m_levels[level].location])
                m_frames.push_back({function, level, depth++});
        }
    }

    bool canBe(const MatchedFrame& frame, FunctionId function) const {
        return frame.function == function && (frame.depth == 0 || !m_hidesInlined);
    }

    std::size_t endOfOutermostMatch() const {
        std::size_t end = 0;
        for (std::size_t matched = 0; end < m_frames.size() && matched < m_left.size(); ++end)
            matched += canBe(m_frames[end], m_left[matched]) ? 1 : 0;
        return end;
    }

    const Recording& m_recording;
    const CallTree& m_tree;
    Table<FunctionId, bool> m_isCollapsed;
    bool m_hidesInlined;
    std::vector<FunctionId> m_left;
    std::vector<FilteredStacks::Level> m_levels;
    std::vector<MatchedFrame> m_frames;
};

}  // namespace

std::optional<FilteredStacks> filteredStacks(const Recording& recording, const Filter& filter, const CallTree& tree,
                                             const Selection& selection) {
    if (std::ranges::none_of(filter.stackSteps(), removesFrames) && !hidesInterpreter(recording, filter))
        return std::nullopt;
    FilteredStacks filtered{.ofRecorded = Table<StackId, StackId>(recording.stacks().size())};
    FrameMatcher matcher(recording, filter, tree);
    PrefixTreeBuilder<StackId, LocationId> stacks;
    HashMap<std::pair<LocationId, std::uint64_t>, LocationId> keys;
    for (const std::uint32_t sample : selection.rows) {
        StackId& stack = filtered.ofRecorded[selection.samples->stack[sample]];
        if (stack != StackId::Empty)
            continue;
        for (const FilteredStacks::Level& level : matcher.levelsOf(selection.samples->stack[sample])) {
            const auto [key, isNew] = keys.try_emplace(std::pair(level.location, level.removed.bits()));
            if (isNew)
                key->second = filtered.levels.add(level);
            stack = stacks.child(stack, key->second);
        }
    }
    filtered.stacks = std::move(stacks).finish();
    return filtered;
}

}  // namespace ember
