#include "core/jobs/workers.h"

#include <QThread>
#include <ThreadWeaver/Queue>
#include <ThreadWeaver/Queueing>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>

namespace ember {
namespace {

std::mutex poolMutex;  // not a member, since a job must lock it before reading its captures

class Pool {
public:
    static Pool& instance() {
        static Pool pool;
        return pool;
    }

    void allowThreads(int count) {
        const std::scoped_lock lock(poolMutex);
        if (count > m_queue.maximumNumberOfThreads())
            m_queue.setMaximumNumberOfThreads(count);
    }

    void enqueue(std::function<void()> job) {
        // ThreadSanitizer cannot see Qt's locks, so the job crosses threads under one that it can.
        const std::scoped_lock lock(poolMutex);
        m_queue.enqueue(ThreadWeaver::make_job([job = std::move(job)]() mutable {
            std::unique_lock handOver(poolMutex);
            const auto taken = std::exchange(job, nullptr);
            handOver.unlock();
            taken();
        }));
    }

private:
    // The spare threads let the GUI's short jobs overtake a load that occupies every CPU.
    Pool() { m_queue.setMaximumNumberOfThreads(defaultWorkerCount() + 2); }
    ~Pool() { m_queue.dequeue(); }  // shutting down would run every queued job

    ThreadWeaver::Queue m_queue;
};

// The threads that run one piece of work. A thread that the pool starts after the work has ended does nothing.
class TaskGroup {
public:
    explicit TaskGroup(const std::function<void()>& work) : m_work(&work) {}

    void join() {
        std::unique_lock lock(m_mutex);
        if (m_closed)
            return;
        ++m_running;
        lock.unlock();
        std::exception_ptr failure;
        try {
            (*m_work)();
        } catch (...) {
            failure = std::current_exception();
        }
        lock.lock();
        if (!m_failure)
            m_failure = std::move(failure);
        --m_running;
        m_left.notify_all();
    }

    void close() {
        std::unique_lock lock(m_mutex);
        m_closed = true;
        m_left.wait(lock, [this] { return m_running == 0; });
        if (m_failure)
            std::rethrow_exception(std::exchange(m_failure, nullptr));
    }

private:
    const std::function<void()>* m_work;
    std::mutex m_mutex;
    std::condition_variable m_left;
    int m_running = 0;
    bool m_closed = false;
    std::exception_ptr m_failure;
};

}  // namespace

int defaultWorkerCount() {
    return std::max(1, QThread::idealThreadCount());
}

void runInBackground(std::function<void()> job) {
    Pool::instance().enqueue(std::move(job));
}

void runOnWorkers(int workers, const std::function<void()>& work) {
    const auto group = std::make_shared<TaskGroup>(work);
    for (int helper = 1; helper < workers; ++helper) {
        Pool::instance().allowThreads(helper);
        runInBackground([group] { group->join(); });
    }
    group->join();
    group->close();
}

void inParallel(int workers, const std::vector<std::function<void()>>& tasks) {
    parallelFor(workers, tasks.size(), [&](std::size_t index) { tasks[index](); });
}

void parallelFor(int workers, std::size_t count, const std::function<void(std::size_t)>& body) {
    std::atomic<std::size_t> next = 0;
    runOnWorkers(static_cast<int>(std::min<std::size_t>(workers, count)), [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                body(index);
        } catch (...) {
            next = count;
            throw;
        }
    });
}

}  // namespace ember
