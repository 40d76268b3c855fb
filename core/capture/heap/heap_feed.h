#pragma once

#include "core/base/hash_map.h"
#include "core/base/ids.h"
#include "core/capture/heap/heap_channel.h"
#include "core/rings/sample_feed.h"

#include <QString>

#include <mutex>

namespace ember {

// Consecutive messages of one channel, of which only the first may have a stack. It goes through the stream as the body
// of a sample, and so reaches the unwinder with the mappings of its time. The messages stay where they are.
struct HeapRun {
    static constexpr std::uint64_t eventId = (std::uint64_t{1} << 61U) + 16;  // past the sleepers'

    std::uint64_t id = eventId;
    std::uint64_t ip = 0;
    Pid pid = 0;
    Pid tid = 0;
    Nanoseconds time = 0;
    std::uint64_t channel = 0;
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    std::uint32_t isPaused = 0;
    std::uint32_t isLast = 0;  // the process ends at `time`, and the run is empty
};

// Receives the channels of the launched processes, and puts their messages in time order.
class HeapFeed final : public SampleFeed {
public:
    // Throws an Error.
    HeapFeed(std::uint64_t interval, clockid_t clock);

    const heap::Invitation& invitation() const { return m_invitation; }
    QString variable() const;  // NAME=VALUE, for the program's environment

    ListedEvent listed() const override;
    std::chrono::microseconds longestPause() const override;
    void observeTask(Bytes bytes, Nanoseconds time) override;
    std::string take(Nanoseconds until, bool isPaused) override;
    std::string finish(bool isPaused) override;

    // For any thread. A channel is handed over once.
    std::shared_ptr<HeapChannel> takeChannel(std::uint64_t number);
    std::uint64_t takeUnfollowedCount() { return m_unfollowed.exchange(0); }

private:
    struct Sender {
        std::shared_ptr<HeapChannel> channel;
        std::uint64_t number = 0;
        Pid pid = 0;
        std::uint64_t position = 0;
        std::uint64_t sendsUntil = UINT64_MAX;  // the position where its messages end, once it has ended
        Nanoseconds lastTime = 0;
        std::optional<Nanoseconds> endTime;
        bool isDone = false;
    };

    // What a process runs between two calls of `exec`.
    struct Program {
        Pid pid = 0;
        int threads = 1;
        bool mustGreet = false;  // a forked child greets only when it has something to send
        Nanoseconds endTime = 0;
    };

    void receiveGreetings();
    void endProgram(Pid pid, Nanoseconds time);
    void endSender(Sender& sender, Nanoseconds time) const;
    std::string takeRuns(Nanoseconds until, bool isPaused);
    std::optional<Nanoseconds> nextTimeOf(Sender& sender, Nanoseconds until) const;
    HeapRun takeRun(Sender& sender, Nanoseconds time, Nanoseconds last) const;

    heap::Invitation m_invitation;
    Descriptor m_socket;
    Nanoseconds m_start;
    HashMap<Pid, Program> m_programs;
    std::vector<Program> m_ended;
    std::vector<Sender> m_senders;
    std::uint64_t m_senderCount = 0;
    bool m_isBusy = false;
    std::atomic<std::uint64_t> m_unfollowed = 0;

    std::mutex m_mutex;
    HashMap<std::uint64_t, std::shared_ptr<HeapChannel>> m_handedOver;
};

}  // namespace ember
