#include "core/capture/record/ring_thread.h"

#include "core/rings/promptness.h"

#include <QRandomGenerator>

#include <pthread.h>
#include <sys/eventfd.h>

namespace ember {

using namespace std::chrono_literals;

RingThread::RingThread(KernelAccess& kernel, RingRequest request, StreamUnwinder& unwinder, Callbacks callbacks)
    : m_unwinder(unwinder),
      m_callbacks(std::move(callbacks)),
      m_interrupt(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)),
      m_thread([this, &kernel, request = std::move(request)] {
          pthread_setname_np(pthread_self(), "rings");
          std::optional<RingReader> reader;  // closing events is slow, and the unwinder need not wait for it
          try {
              run(reader.emplace(kernel, request, m_unwinder.input(), m_unwinder.feed()));
          } catch (const KernelError& error) {
              m_callbacks.refused(error);
          }
          m_unwinder.input().close();
      }) {}

// In haste the pauses are random, so that they cannot keep step with the program's own rhythm.
void RingThread::run(RingReader& reader) {
    constexpr auto longestPause = 200ms;
    const bool mayRaisePriorities = askToRunPromptly();
    m_isOpen = true;
    m_callbacks.opened();
    auto lastLook = std::chrono::steady_clock::now();
    for (bool hasStarted = false; !m_isStopped;) {
        if (!hasStarted && reader.hasStarted()) {
            hasStarted = true;
            m_callbacks.started();
        }
        if (hasStarted && m_hasCalls)
            runCalls(reader);
        const std::chrono::microseconds hasty(QRandomGenerator::global()->bounded(500, 2000));
        reader.setNeedsTwins(m_unwinder.needs().twins);
        m_unwinder.setGivesWay(mayRaisePriorities && reader.isFlooded());
        reader.watchSamples(m_unwinder.sampleVisitor());
        reader.wait(m_interrupt.descriptor(), m_unwinder.needs().haste ? hasty : longestPause);
        if (eventfd_t count = 0; m_hasCalls)
            eventfd_read(m_interrupt.descriptor(), &count);
        if (const auto now = std::chrono::steady_clock::now(); now - lastLook > longestPause / 2) {
            lastLook = now;
            if (reader.hasTargetEnded())
                m_callbacks.targetEnded();
        }
        if (m_unwinder.input().isFull())  // the kernel then counts what it drops
            std::this_thread::sleep_for(1ms);
        else
            reader.drain();
    }
    m_unwinder.setGivesWay(false);
    reader.finish();
}

void RingThread::runCalls(RingReader& reader) {
    std::unique_lock lock(m_mutex);
    eventfd_t count = 0;
    eventfd_read(m_interrupt.descriptor(), &count);
    m_hasCalls = false;
    const std::vector<Call> calls = std::exchange(m_calls, {});
    lock.unlock();
    for (const Call& work : calls)
        work(reader);
    if (m_isStopped)  // its signal may just have been taken
        eventfd_write(m_interrupt.descriptor(), 1);
}

void RingThread::call(Call work) {
    const std::scoped_lock lock(m_mutex);
    m_calls.push_back(std::move(work));
    m_hasCalls = true;
    eventfd_write(m_interrupt.descriptor(), 1);
}

void RingThread::stop() {
    m_isStopped = true;
    eventfd_write(m_interrupt.descriptor(), 1);
}

}  // namespace ember
