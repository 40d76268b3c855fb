#pragma once

#include "core/jobs/workers.h"

#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

namespace ember {

// Three stages over a sequence of items:
//
//     produce, one at a time  →  transform, in parallel  →  consume, one at a time and in the order produced
//
// No thread belongs to a stage. Each does whatever is free, serial stages first, so that one worker is enough
// and two are not wasted. Few items are under way at once, which keeps memory flat.
template <class Item, class Result>
class Pipeline {
public:
    using Transform = std::function<Result(Item)>;

    struct Stages {
        std::function<std::optional<Item>()> produce;  // nothing at the end
        std::function<Transform()> makeTransform;      // called once on each worker, which can so keep its own state
        std::function<void(Result)> consume;
    };

    static void run(int workers, Stages stages) {
        Pipeline pipeline(workers, std::move(stages));
        runOnWorkers(workers, [&] { pipeline.work(); });
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    Pipeline(int workers, Stages stages) : m_stages(std::move(stages)), m_window(2 * std::size_t(workers) + 2) {}

    void work() {
        try {
            const Transform transform = m_stages.makeTransform();
            Lock lock(m_mutex);
            while (!m_failed && (!m_exhausted || m_consumed != m_produced)) {
                if (tryConsume(lock) || tryProduce(lock) || tryTransform(lock, transform))
                    m_changed.notify_all();
                else
                    m_changed.wait(lock);
            }
        } catch (...) {
            const Lock lock(m_mutex);
            m_failed = true;
            m_changed.notify_all();
            throw;
        }
    }

    bool tryProduce(Lock& lock) {
        if (m_producing || m_exhausted || m_produced - m_consumed >= m_window)
            return false;
        m_producing = true;
        lock.unlock();
        std::optional<Item> item = m_stages.produce();
        lock.lock();
        m_producing = false;
        if (item)
            m_items.emplace(m_produced++, std::move(*item));
        else
            m_exhausted = true;
        return true;
    }

    bool tryTransform(Lock& lock, const Transform& transform) {
        if (m_items.empty())
            return false;
        auto item = m_items.extract(m_items.begin());
        lock.unlock();
        Result result = transform(std::move(item.mapped()));
        lock.lock();
        m_results.emplace(item.key(), std::move(result));
        return true;
    }

    // While one result is being consumed it is out of the map and m_consumed still names it, so others find none.
    bool tryConsume(Lock& lock) {
        auto result = m_results.extract(m_consumed);
        if (!result)
            return false;
        lock.unlock();
        m_stages.consume(std::move(result.mapped()));
        lock.lock();
        ++m_consumed;
        return true;
    }

    const Stages m_stages;
    const std::size_t m_window;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::map<std::size_t, Item> m_items;
    std::map<std::size_t, Result> m_results;
    std::size_t m_produced = 0;
    std::size_t m_consumed = 0;
    bool m_producing = false;
    bool m_exhausted = false;
    bool m_failed = false;
};

}  // namespace ember
