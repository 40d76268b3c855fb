#pragma once

#include "core/base/progress.h"

#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <type_traits>

namespace ember {

// Background work of which only the newest request matters: starting one cancels the one before.
// Callbacks run in the owner's event loop, and never after `cancel` or destruction. The work itself may
// outlive both, so it must own what it uses.
class LatestJob {
public:
    using Failed = std::function<void(const QString& message)>;

    LatestJob() = default;
    ~LatestJob() { cancel(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    // `work` takes a Progress& and returns the result that `done` takes.
    template <class Work, class Done>
    void start(Work work, Done done, Failed failed) {
        using Result = std::invoke_result_t<Work&, Progress&>;
        launch(
            [work = std::move(work), done = std::move(done)](Progress& progress) mutable -> Delivery {
                return [done, result = std::make_shared<Result>(work(progress))] { done(std::move(*result)); };
            },
            std::move(failed));
    }

    void cancel();
    bool isRunning() const { return m_request != nullptr; }
    const Progress* progress() const;  // null unless running
    static bool isAnyRunning();        // in the whole program

private:
    using Delivery = std::function<void()>;
    struct Request;

    void launch(std::function<Delivery(Progress&)> work, Failed failed);
    void finish(const Request& request, const Delivery& delivery);

    std::shared_ptr<Request> m_request;
    QObject m_mailbox;
};

}  // namespace ember
