#pragma once

#include "core/capture/stream/stream_unwinder.h"

namespace ember {

// The thread that opens the events and drains their rings into an unwinder, whose input it closes at its end. It does
// nothing else, since a ring may be full within milliseconds.
class RingThread {
public:
    // All are called on the thread.
    struct Callbacks {
        std::function<void()> opened;
        std::function<void()> started;      // see RingReader::hasStarted
        std::function<void()> targetEnded;  // or the kernel has taken its events away
        std::function<void(const KernelError& error)> refused;
    };
    using Call = std::function<void(RingReader& reader)>;

    RingThread(KernelAccess& kernel, RingRequest request, StreamUnwinder& unwinder, Callbacks callbacks);
    ~RingThread() { stop(); }
    Q_DISABLE_COPY_MOVE(RingThread)

    // Runs it on the thread, once recording has started and unless it has ended.
    void call(Call work);
    void stop();

    bool isOpen() const { return m_isOpen; }
    bool wasStopped() const { return m_isStopped; }

private:
    void run(RingReader& reader);
    void runCalls(RingReader& reader);

    StreamUnwinder& m_unwinder;
    Callbacks m_callbacks;
    File m_interrupt;
    std::atomic<bool> m_isOpen = false;
    std::atomic<bool> m_isStopped = false;
    std::atomic<bool> m_hasCalls = false;
    std::mutex m_mutex;
    std::vector<Call> m_calls;
    std::jthread m_thread;
};

}  // namespace ember
