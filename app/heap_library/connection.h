// The process's end of its channel. It holds no lock and no descriptor, and makes its system calls directly: the C
// library's functions may be replaced, and may cancel the thread.
#pragma once

#include "app/heap_library/trail.h"

#include <cerrno>
#include <utility>

namespace ember::heap {

// The kernel clears it in a forked child, which then opens a channel of its own.
struct Connection {
    std::atomic<Channel*> channel;
    std::atomic<bool> wasTried;
    std::int32_t pid;
    std::atomic<std::uint64_t> stalledAt;  // one more than the position that the recorder did not get past
    std::array<Trail, 64> trails;
};

inline Invitation invitation;
inline Connection* connection = nullptr;
inline AddressRange allocatorCode;

// Null unless the process is connected.
inline Channel* currentChannel() {
    return connection ? connection->channel.load(std::memory_order_acquire) : nullptr;
}
// Connects, unless that has been tried. Null if there is no recorder, or it has finished.
Channel* openChannel();

class KeptErrno {
public:
    KeptErrno() = default;
    KeptErrno(const KeptErrno&) = delete;
    KeptErrno& operator=(const KeptErrno&) = delete;
    ~KeptErrno() { errno = m_value; }

private:
    int m_value = errno;
};

// Room in the ring. The recorder reads messages in the order in which they were reserved, so it waits for each.
class Message {
public:
    Message() = default;
    // It waits for room while the recorder makes progress. Otherwise it is dropped, and false.
    Message(Channel& channel, std::size_t bodySize);

    explicit operator bool() const { return m_words != nullptr; }
    MessageBody& body() const { return *reinterpret_cast<MessageBody*>(m_words + 1); }  // with its time
    MessageStack& stack() const { return *reinterpret_cast<MessageStack*>(&body() + 1); }
    void send(MessageKind kind) const {
        const MessageHead head{m_stamp, m_wordCount, kind};
        std::atomic_ref(*m_words).store(std::bit_cast<std::uint64_t>(head), std::memory_order_release);
    }

private:
    Message(Channel& channel, std::uint64_t position, std::size_t size);

    std::uint64_t* m_words = nullptr;
    std::uint32_t m_stamp = 0;
    std::uint16_t m_wordCount = 0;
};

std::uint64_t now();

}  // namespace ember::heap
