#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace ember {

// One for each CPU that this process may run on.
int defaultWorkerCount();

// Queues `job`, which must not throw, for a pool thread.
void runInBackground(std::function<void()> job);

// Runs `work` on the calling thread and on up to `workers - 1` others, then rethrows the first exception. A busy pool
// gives fewer threads or none, so that nesting cannot deadlock: a single call of `work` must be able to do it all.
void runOnWorkers(int workers, const std::function<void()>& work);

// Calls `body` with each index below `count`, starting them in order. An exception stops those not yet started.
void parallelFor(int workers, std::size_t count, const std::function<void(std::size_t)>& body);

// The same for a few different tasks.
void inParallel(int workers, const std::vector<std::function<void()>>& tasks);

}  // namespace ember
