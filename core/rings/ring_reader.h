// Opens events with perf_event_open and drains their rings. This folder needs only the C and C++ libraries.
#pragma once

#include "core/rings/loss_counter.h"
#include "core/rings/sample_feed.h"
#include "core/rings/sample_watch.h"
#include "core/rings/sleepers.h"
#include "core/rings/task_filter.h"

namespace ember {

// Takes perf's pipe format.
class RecordOutput {
public:
    RecordOutput() = default;
    RecordOutput(const RecordOutput&) = delete;
    RecordOutput& operator=(const RecordOutput&) = delete;
    virtual ~RecordOutput() = default;

    // A piece of the stream, which may begin and end anywhere.
    virtual void append(std::string_view bytes) = 0;
    // One whole record of the kernel's. Returns the output's copy, which may be changed until the next call.
    // `id` is that of its event in the stream's header. With `isBehind`, a ring is about to overflow.
    virtual std::span<std::byte> add(std::span<const std::byte> record, std::uint64_t id, bool isBehind) = 0;
};

// The kernel's records come out in time order, and each pass over the rings ends with FINISHED_ROUND. One thread at a
// time may use it.
class RingReader {
public:
    // Opens the events, writes the header and what already runs, and starts. Throws a KernelError.
    RingReader(KernelAccess& kernel, RingRequest request, RecordOutput& output, SampleFeed* feed = nullptr);

    // Until there is enough to drain, `interrupt` is readable, or the time has passed.
    void wait(int interrupt, std::chrono::microseconds timeout);
    void drain();
    // Starts a SampleWatch, unless there is one. Without a visitor, it ends it.
    void watchSamples(const std::optional<SampleWatch::Visitor>& visitor);
    void setNeedsTwins(bool needsTwins);
    // Whether an event is hit far more often than twins are let through, and none of its stacks was cut lately.
    bool isFlooded() const { return m_events.areTwinsResting(); }
    void setPaused(bool isPaused);
    // Samples the threads that are blocked now, if that is requested. Starting, pausing and finishing do it too.
    void sampleSleepers();
    void finish();

    // Until a held program has called `exec`, that would undo a pause.
    bool hasStarted() const { return m_hasStarted; }
    bool hasTargetEnded() { return m_events.hasTargetEnded(); }

private:
    void describeWhatRuns(KernelAccess& kernel, std::uint64_t id);
    void startProbe(const SampleProbe::Body& body);
    bool forward(const RecordHead& head, Ring& ring);
    void countLosses();
    void endRound();

    RingRequest m_request;
    RecordOutput& m_output;
    SampleFeed* m_feed;
    RingSet m_rings;
    EventSet m_events;
    TaskFilter m_filter;
    Sleepers m_sleepers;
    LossCounter m_losses{m_events};
    bool m_hasUncountedLosses = false;
    std::uint64_t m_latest = 0;  // the time of the last record
    bool m_hasStarted;
    bool m_hasForked = false;
    bool m_hasTriedProbe = false;
    bool m_probesAllSamples = false;
    std::optional<SampleProbe> m_probe;
    std::optional<SampleWatch> m_watch;
};

}  // namespace ember
