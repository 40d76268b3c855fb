#include "core/features/samples/sample_list.h"

#include <queue>

namespace ember {

SampleList::SampleList(const Profile& profile, std::vector<EventId> events, const Progress& progress)
    : m_recording(&profile.recording()),
      m_tree(&profile.tree()),
      m_events(std::move(events)),
      m_selections(m_recording->events().size()) {
    using Next = std::tuple<Nanoseconds, EventId, std::size_t>;
    std::priority_queue<Next, std::vector<Next>, std::greater<>> queue;
    const auto offer = [&](EventId event, std::size_t index) {
        if (const std::vector<std::uint32_t>& rows = m_selections[event].rows; index < rows.size())
            queue.emplace(timeOf({event, rows[index]}).value_or(UINT64_MAX), event, index);
    };
    std::size_t size = 0;
    for (const EventId event : m_events) {
        m_selections[event] = profile.selectionOf(event, progress);
        size += m_selections[event].rows.size();
        offer(event, 0);
    }
    m_rows.reserve(size);
    while (!queue.empty()) {
        progress.throwIfCancelled();
        const auto [time, event, index] = queue.top();
        queue.pop();
        m_rows.push_back({event, m_selections[event].rows[index]});
        offer(event, index + 1);
    }
    for (Selection& selection : m_selections)
        selection.rows = std::vector<std::uint32_t>();
}

std::optional<Nanoseconds> SampleList::timeOf(SampleRef sample) const {
    const std::vector<Nanoseconds>& times = tableOf(sample).time;
    return times.empty() ? std::nullopt : std::optional(times[sample.row]);
}

std::optional<Cpu> SampleList::cpuOf(SampleRef sample) const {
    const std::vector<Cpu>& cpus = tableOf(sample).cpu;
    return cpus.empty() || cpus[sample.row] == unknownCpu ? std::nullopt : std::optional(cpus[sample.row]);
}

// A filter only removes frames, so the tree's path is a subsequence of the recorded stack.
std::vector<SampleList::Frame> SampleList::framesOf(StackId stack, std::uint32_t joinedLocations) const {
    std::uint32_t locationsLeft = 0;
    for (StackId row = stack; joinedLocations > 0 && row != StackId::Empty; row = m_recording->stacks()[row].parent)
        ++locationsLeft;
    std::vector<Frame> frames;
    NodeId node = m_tree->nodeOf(stack);
    for (; stack != StackId::Empty; stack = m_recording->stacks()[stack].parent) {
        const LocationId location = m_recording->stacks()[stack].key;
        const bool isJoined = joinedLocations > 0 && locationsLeft-- <= joinedLocations;
        const std::span<const FunctionId> chain = m_recording->chains()[location];
        for (std::size_t depth = chain.size(); depth-- > 0 && node != NodeId::Root;) {
            if (chain[depth] == m_tree->function(node)) {
                frames.push_back({chain[depth], location, depth > 0, isJoined});
                node = m_tree->parent(node);
            }
        }
    }
    return frames;
}

std::optional<std::size_t> SampleList::nearest(std::span<const SampleRef> among, ThreadId thread,
                                               Nanoseconds time) const {
    const auto timeAt = [&](SampleRef sample) { return timeOf(sample).value_or(UINT64_MAX); };
    const auto isOwn = [&](SampleRef sample) { return threadOf(sample) == thread && timeOf(sample); };
    const auto middle = std::ranges::lower_bound(among, time, {}, timeAt);
    const auto after = std::find_if(middle, among.end(), isOwn);
    const auto before = std::find_if(std::reverse_iterator(middle), among.rend(), isOwn);
    if (before == among.rend())
        return after == among.end() ? std::nullopt : std::optional<std::size_t>(after - among.begin());
    const bool holdsTime = tableOf(*before).hasDuration && time - timeAt(*before) < weightOf(*before);
    if (holdsTime || after == among.end() || time - timeAt(*before) < timeAt(*after) - time)
        return among.rend() - before - 1;
    return after - among.begin();
}

std::vector<EventId> recordedEvents(const Recording& recording) {
    std::vector<EventId> events;
    std::ranges::copy_if(recording.events().ids(), std::back_inserter(events),
                         [&](EventId event) { return !recording.events()[event].isDerived; });
    return events;
}

}  // namespace ember
