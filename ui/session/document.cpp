#include "ui/session/document.h"

#include "core/query/filter/transform.h"

namespace ember {

Document::Document(OpenedRecording opened, std::optional<OpenedRecording> baseline)
    : m_opened(std::move(opened)),
      m_baseline(std::move(baseline)),
      m_pair(m_baseline ? std::optional(alignRecordings(m_baseline->recording, m_opened.recording)) : std::nullopt),
      m_ratios(ratiosOf(recording())) {}

std::shared_ptr<const CallTree> Document::treeFor(const Filter& filter) const {
    const std::scoped_lock lock(m_mutex);
    const bool hidesInlined = filter.find<HideInlined>() != nullptr;
    const Filter plainFilter = hidesInlined ? Filter().with(HideInlined()) : Filter();
    std::shared_ptr<const CallTree>& plain = m_plainTrees.at(hidesInlined ? 1 : 0);
    if (!plain)
        plain = std::make_shared<const CallTree>(ember::treeFor(recording(), plainFilter));

    std::vector<FilterStep> steps = filter.stackSteps();
    if (steps == plainFilter.steps)
        return plain;
    if (steps != m_latestSteps) {
        m_latestTree = std::make_shared<const CallTree>(transformed(recording(), *plain, filter));
        m_latestSteps = std::move(steps);
    }
    return m_latestTree;
}

const Health& Document::health(EventId event) const {
    const std::scoped_lock lock(m_mutex);
    if (!m_health.contains(event))
        m_health[event] = assessHealth(recording(), event);
    return m_health[event];
}

}  // namespace ember
