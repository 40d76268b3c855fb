#pragma once

#include "core/base/byte_reader.h"
#include "core/base/descriptor.h"
#include "core/capture/heap/heap_protocol.h"

#include <memory>
#include <optional>

namespace ember {

// A message's parts, of which those that it lacks are zero or empty.
struct HeapMessage {
    heap::MessageHead head;
    heap::MessageBody body;
    Bytes rest;

    struct Stack {
        heap::MessageStack head;
        ByteReader addresses;
        Bytes copy;
    };
    std::optional<Stack> stack() const;
    std::size_t size() const { return 8 * std::size_t{head.words}; }
};

// The recorder's end of a process's channel. The process can write anything into it, so each read is checked.
class HeapChannel {
public:
    // Null unless the file is a channel that cannot shrink.
    static std::shared_ptr<HeapChannel> map(const Descriptor& file, const heap::Greeting& greeting,
                                            std::size_t ringSize);

    HeapChannel(heap::Channel& shared, const heap::Greeting& greeting, std::size_t ringSize)
        : m_shared(shared), m_greeting(greeting), m_ringSize(ringSize) {}
    HeapChannel(const HeapChannel&) = delete;
    HeapChannel& operator=(const HeapChannel&) = delete;
    ~HeapChannel();  // the process then stops sending

    heap::Channel& shared() const { return m_shared; }
    const heap::Greeting& greeting() const { return m_greeting; }

    // Whether a message has been sent there.
    bool read(std::uint64_t position, HeapMessage& message) const {
        const std::size_t offset = position & (m_ringSize - 1);
        auto* words = reinterpret_cast<std::uint64_t*>(m_shared.ring() + offset);
        message.head = std::bit_cast<heap::MessageHead>(std::atomic_ref(*words).load(std::memory_order_acquire));
        const std::size_t count = message.head.words;
        if (message.head.stamp != heap::MessageHead::stampAt(position) || count == 0 ||
            offset + (8 * count) > m_ringSize)
            return false;
        const auto wordAt = [&](std::size_t index) { return index < count ? words[index] : 0; };
        message.body = {wordAt(1), wordAt(2), wordAt(3), wordAt(4)};
        message.rest = std::as_bytes(std::span(words, count).subspan(std::min<std::size_t>(count, 5)));
        return true;
    }

private:
    heap::Channel& m_shared;
    heap::Greeting m_greeting;
    std::size_t m_ringSize;
};

}  // namespace ember
