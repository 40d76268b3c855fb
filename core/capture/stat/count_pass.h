#pragma once

#include "core/capture/stat/count_plan.h"
#include "core/features/counters/counts.h"

#include <functional>
#include <memory>

namespace ember {

// One run of the program under perf. Callbacks run in the owner's event loop.
class CountPass {
public:
    struct Callbacks {
        // What the program and perf print. Without this, they share our terminal.
        std::function<void(const QByteArray& text)> printed;
        std::function<void(const Counts& soFar)> progressed;  // with intervals; may be empty
        std::function<void(const Counts& counts)> finished;
        std::function<void(const QString& reason)> failed;
    };

    CountPass() = default;
    virtual ~CountPass() = default;
    Q_DISABLE_COPY_MOVE(CountPass)

    // Stops, and finishes with the counts so far.
    virtual void stop() = 0;
};

// Both throw an Error if perf cannot be started.
std::unique_ptr<CountPass> startStatPass(const CountPlan& plan, CountPass::Callbacks callbacks);
std::unique_ptr<CountPass> startLeaderPass(const Preflight& recording, CountPass::Callbacks callbacks);

}  // namespace ember
