#include "core/jobs/latest_job.h"

#include "core/base/error.h"
#include "core/jobs/workers.h"

#include <mutex>

namespace ember {

namespace {

std::atomic<int> liveRequests;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace

struct LatestJob::Request {
    Request() { ++liveRequests; }
    ~Request() { --liveRequests; }
    Q_DISABLE_COPY_MOVE(Request)

    Progress progress;
    std::mutex mutex;  // held to cancel and to post, so that nothing is posted to a mailbox that is gone
};

bool LatestJob::isAnyRunning() {
    return liveRequests > 0;
}

void LatestJob::cancel() {
    if (const auto request = std::exchange(m_request, nullptr)) {
        const std::scoped_lock lock(request->mutex);
        request->progress.cancel();
    }
}

const Progress* LatestJob::progress() const {
    return m_request ? &m_request->progress : nullptr;
}

void LatestJob::launch(std::function<Delivery(Progress&)> work, Failed failed) {
    cancel();
    m_request = std::make_shared<Request>();
    runInBackground([this, request = m_request, work = std::move(work), failed = std::move(failed)] {
        Delivery delivery;
        try {
            request->progress.throwIfCancelled();
            delivery = work(request->progress);
        } catch (const std::exception& exception) {
            delivery = [failed, message = describe(exception)] { failed(message); };
        }
        const std::scoped_lock lock(request->mutex);
        if (!request->progress.isCancelled())
            QMetaObject::invokeMethod(
                &m_mailbox, [this, request, delivery] { finish(*request, delivery); }, Qt::QueuedConnection);
    });
}

void LatestJob::finish(const Request& request, const Delivery& delivery) {
    if (m_request.get() != &request)
        return;
    m_request.reset();
    delivery();
}

}  // namespace ember
