#include "core/rings/root_helper.h"

#include <fnmatch.h>
#include <sys/mman.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

namespace ember {
namespace {

struct HelperRequest {
    enum class Kind : std::uint8_t { OpenEvent, OpenFile, PayForRing };

    Kind kind{};
    perf_event_attr attr{};
    EventPlace place;  // its descriptors come with the message, in this order
    std::size_t mappedSize = 0;
    std::array<char, 256> path{};
};

constexpr std::size_t maxPassed = 2;

// A message of fixed size, with descriptors.
class Packet {
public:
    explicit Packet(auto& content) : m_content{&content, sizeof content} {
        m_header.msg_iov = &m_content;
        m_header.msg_iovlen = 1;
        m_header.msg_control = m_control.data();
        m_header.msg_controllen = m_control.size();
    }

    bool send(int socket, std::vector<int> descriptors) {
        std::erase(descriptors, -1);
        const std::size_t size = std::span(descriptors).size_bytes();
        cmsghdr* rights = CMSG_FIRSTHDR(&m_header);
        rights->cmsg_len = CMSG_LEN(size);
        rights->cmsg_level = SOL_SOCKET;
        rights->cmsg_type = SCM_RIGHTS;
        std::ranges::copy(std::as_bytes(std::span(descriptors)), reinterpret_cast<std::byte*>(CMSG_DATA(rights)));
        m_header.msg_controllen = size > 0 ? CMSG_SPACE(size) : 0;
        return TEMP_FAILURE_RETRY(sendmsg(socket, &m_header, MSG_NOSIGNAL)) > 0;
    }

    std::optional<std::vector<Descriptor>> receive(int socket) {
        if (TEMP_FAILURE_RETRY(recvmsg(socket, &m_header, MSG_CMSG_CLOEXEC)) != ssize_t(m_content.iov_len))
            return std::nullopt;
        std::vector<Descriptor> descriptors;
        const cmsghdr* rights = CMSG_FIRSTHDR(&m_header);
        for (std::size_t offset = 0; rights && CMSG_LEN(offset) < rights->cmsg_len; offset += sizeof(int)) {
            int descriptor = -1;
            std::memcpy(&descriptor, CMSG_DATA(rights) + offset, sizeof descriptor);
            descriptors.emplace_back(descriptor);
        }
        return descriptors;
    }

private:
    iovec m_content;
    alignas(cmsghdr) std::array<std::byte, CMSG_SPACE(maxPassed * sizeof(int))> m_control{};
    msghdr m_header{};
};

// With FNM_PERIOD, no wildcard matches `..`.
bool isNeededForRecording(const char* path) {
    constexpr std::array patterns{"/proc/kallsyms",
                                  "/proc/modules",
                                  "/proc/[0-9]*/task/[0-9]*/maps",
                                  "/proc/[0-9]*/map_files/*",
                                  "/sys/kernel/tracing/available_events",
                                  "/sys/kernel/tracing/events/header_*",
                                  "/sys/kernel/tracing/events/*/*/id",
                                  "/sys/kernel/tracing/events/*/*/format"};
    return std::ranges::any_of(
        patterns, [&](const char* pattern) { return fnmatch(pattern, path, FNM_PATHNAME | FNM_PERIOD) == 0; });
}

Descriptor answer(HelperRequest& request, const std::vector<Descriptor>& passed) {
    KernelAccess kernel;
    auto next = passed.begin();
    for (int* descriptor : {&request.place.cgroup, &request.place.leader})
        *descriptor = *descriptor >= 0 && next != passed.end() ? (next++)->descriptor() : -1;
    request.path.back() = '\0';
    errno = EACCES;
    if (request.kind == HelperRequest::Kind::OpenEvent) {
        request.attr.size = sizeof request.attr;
        return kernel.openEvent(request.attr, request.place);
    }
    if (request.kind == HelperRequest::Kind::OpenFile && isNeededForRecording(request.path.data()))
        return kernel.openFile(request.path.data());
    // The first mapping is charged for the ring. It stays until we exit.
    if (request.kind == HelperRequest::Kind::PayForRing)
        std::ignore = mmap(nullptr, request.mappedSize, PROT_READ | PROT_WRITE, MAP_SHARED, request.place.leader, 0);
    return Descriptor();
}

// Nothing if the helper has gone.
std::optional<Descriptor> ask(int socket, std::mutex& mutex, HelperRequest request) {
    const std::scoped_lock lock(mutex);
    int error = 0;
    auto passed = Packet(request).send(socket, {request.place.cgroup, request.place.leader})
                      ? Packet(error).receive(socket)
                      : std::nullopt;
    errno = passed ? error : EPIPE;
    if (!passed)
        return std::nullopt;
    if (passed->empty() && error == 0)  // it was opened, but we have no room for it
        errno = EMFILE;
    return passed->empty() ? Descriptor() : std::move(passed->front());
}

}  // namespace

void serveAsRootHelper(int socket) {
    HelperRequest request;
    while (const auto passed = Packet(request).receive(socket)) {
        const Descriptor opened = answer(request, *passed);
        int error = opened.isOpen() ? 0 : errno;
        Packet(error).send(socket, {opened.descriptor()});
    }
}

Descriptor HelperAccess::openEvent(const perf_event_attr& attr, EventPlace place) {
    std::optional<Descriptor> event =
        ask(m_socket.descriptor(), m_mutex, {HelperRequest::Kind::OpenEvent, attr, place});
    if (!event)
        throw KernelError(KernelError::Step::ReachHelper, EPIPE);
    return std::move(*event);
}

Descriptor HelperAccess::openFile(const std::string& path) {
    HelperRequest request{HelperRequest::Kind::OpenFile};
    if (path.size() >= request.path.size() || !isNeededForRecording(path.c_str()))
        return KernelAccess::openFile(path);
    std::ranges::copy(path, request.path.begin());
    return ask(m_socket.descriptor(), m_mutex, request).value_or(Descriptor());
}

void HelperAccess::payForRing(int event, std::size_t mappedSize) {
    ask(m_socket.descriptor(), m_mutex,
        {.kind = HelperRequest::Kind::PayForRing, .place = {.leader = event}, .mappedSize = mappedSize});
}

void HelperAccess::hangUp() const {
    shutdown(m_socket.descriptor(), SHUT_RDWR);
}

}  // namespace ember
