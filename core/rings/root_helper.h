// The only code that runs as root under pkexec: it opens what it is asked to, and passes the descriptors back over a
// socket. It reads no record, parses no file, and starts no program.
#pragma once

#include "core/rings/kernel_access.h"

#include <mutex>

namespace ember {

// Answers requests on a SOCK_SEQPACKET socket until its other end is closed.
void serveAsRootHelper(int socket);

// The other end. Each call waits for the answer, so the first one also for the user's password. Once the helper has
// gone, `openEvent` throws a KernelError.
class HelperAccess final : public KernelAccess {
public:
    explicit HelperAccess(Descriptor socket) : m_socket(std::move(socket)) {}

    Descriptor openEvent(const perf_event_attr& attr, EventPlace place) override;
    Descriptor openFile(const std::string& path) override;
    void payForRing(int event, std::size_t mappedSize) override;

    // Makes a waiting call, and all later ones, fail.
    void hangUp() const;

private:
    Descriptor m_socket;
    std::mutex m_mutex;
};

}  // namespace ember
