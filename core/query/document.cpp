#include "core/query/document.h"

#include "core/query/filter/interpreter_frames.h"

namespace ember {

std::shared_ptr<const CallTree> Document::treeFor(const Filter& filter, const Progress& progress) const {
    const Filter plainFilter = plainPartOf(filter);
    // This is never cancelled: whichever filter comes next needs it too.
    const auto& plain =
        m_memo.get([&] { return std::make_shared<const CallTree>(ember::treeFor(recording(), plainFilter)); },
                   (filter.find<HideInlined>() ? 1 : 0) + (filter.find<ShowInterpreter>() ? 2 : 0));
    if (transformsOf(filter).empty())
        return plain;
    std::vector<FilterStep> steps = filter.stackSteps();
    CachedTree& latest = filter.find<JustMyCode>() ? m_latestOfMyCode : m_latest;
    if (const std::scoped_lock lock(m_latestMutex); steps == latest.steps)
        return latest.tree;

    auto tree = std::make_shared<const CallTree>(transformed(recording(), *plain, filter, progress));
    const std::scoped_lock lock(m_latestMutex);
    latest = {std::move(steps), tree};
    return tree;
}

}  // namespace ember
