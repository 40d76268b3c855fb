#pragma once

#include "core/query/profile.h"

namespace ember {

struct SampleRef {
    EventId event{};
    std::uint32_t row = 0;

    bool operator==(const SampleRef&) const = default;
};

// The samples of several events that pass a filter, in time order; those without a time come last. It holds no copy of
// them, and must not outlive the profile.
class SampleList {
public:
    // The profile's own event does not matter.
    SampleList(const Profile& profile, std::vector<EventId> events, const Progress& progress);

    const Recording& recording() const { return *m_recording; }
    const CallTree& tree() const { return *m_tree; }
    const std::vector<EventId>& events() const { return m_events; }
    const std::vector<SampleRef>& rows() const { return m_rows; }

    void keepOnly(std::vector<SampleRef> rows) { m_rows = std::move(rows); }  // a subset, in the same order

    const Event& eventOf(SampleRef sample) const { return m_recording->events()[sample.event]; }
    const SampleTable& tableOf(SampleRef sample) const { return *m_selections[sample.event].samples; }
    ThreadId threadOf(SampleRef sample) const { return tableOf(sample).thread[sample.row]; }
    const std::string& threadNameOf(SampleRef sample) const {
        return m_recording->threadNameAt(tableOf(sample), sample.row);
    }
    StackId stackOf(SampleRef sample) const { return tableOf(sample).stack[sample.row]; }
    Weight weightOf(SampleRef sample) const { return tableOf(sample).weight[sample.row]; }
    std::optional<Nanoseconds> timeOf(SampleRef sample) const;
    std::optional<Cpu> cpuOf(SampleRef sample) const;

    struct Frame {
        FunctionId function{};
        LocationId location{};
        bool isInlined = false;
        bool isJoined = false;  // it lay past the stack copy, and is known from another sample
    };
    // The stack's frames after the filter's transforms, leaf first.
    std::vector<Frame> framesOf(StackId stack, std::uint32_t joinedLocations = 0) const;
    std::vector<Frame> framesOf(SampleRef sample) const {
        return framesOf(stackOf(sample), tableOf(sample).joinedAt(sample.row));
    }

    // The index in `among`, which is in time order, of the thread's sample that is nearest to the time.
    std::optional<std::size_t> nearest(std::span<const SampleRef> among, ThreadId thread, Nanoseconds time) const;

private:
    const Recording* m_recording;
    const CallTree* m_tree;
    std::vector<EventId> m_events;
    Table<EventId, Selection> m_selections;  // without their rows
    std::vector<SampleRef> m_rows;
};

std::vector<EventId> recordedEvents(const Recording& recording);

}  // namespace ember
