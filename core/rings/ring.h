#pragma once

#include "core/rings/kernel_access.h"

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace ember {

// One CPU's ring buffer. It belongs to an idle event of our own, so it can be allocated before the recorded events
// are opened, and outlives their tasks.
class Ring {
public:
    struct Size {
        std::size_t bytes = 0;      // a power of two
        std::size_t watermark = 0;  // a reader is woken each time that so many have been written
    };

    // Null if the user may not lock that much memory. Throws a KernelError for any other failure.
    static std::unique_ptr<Ring> allocate(KernelAccess& kernel, int cpu, Size size, clockid_t clock);

    Ring(const Ring&) = delete;
    Ring& operator=(const Ring&) = delete;
    ~Ring();

    int descriptor() const { return m_owner.descriptor(); }

    // Positions count the bytes since the ring was made.
    std::uint64_t written() const { return __atomic_load_n(&control().data_head, __ATOMIC_ACQUIRE); }
    std::uint64_t position() const { return m_position; }
    std::uint64_t released() const { return __atomic_load_n(&control().data_tail, __ATOMIC_ACQUIRE); }
    std::size_t watermark() const { return m_watermark; }
    double fill() const { return double(written() - released()) / double(m_data.size()); }  // from 0 to 1

    // Any thread may read what is written and not released. `room` is for bytes that straddle the end.
    std::uint64_t wordOf(std::uint64_t position) const;
    std::span<const std::byte> peek(std::uint64_t position, std::size_t size, std::vector<std::byte>& room) const;

    // The aligned word at this offset in the record at `position`.
    std::uint64_t wordAt(std::size_t offset) const { return wordOf(m_position + offset); }
    // The record at `position`. It is valid until it is released, or another is taken.
    std::span<const std::byte> take(std::size_t size) {
        return peek(std::exchange(m_position, m_position + size), size, m_wrapped);
    }
    void skip(std::size_t size) { m_position += size; }
    // Lets the kernel overwrite what lies before that position.
    void release(std::uint64_t position) const { __atomic_store_n(&control().data_tail, position, __ATOMIC_RELEASE); }

private:
    Ring(Descriptor owner, std::span<std::byte> mapping, Size size);

    perf_event_mmap_page& control() const { return *reinterpret_cast<perf_event_mmap_page*>(m_mapping.data()); }

    Descriptor m_owner;
    std::span<std::byte> m_mapping;
    std::span<const std::byte> m_data;
    std::size_t m_watermark;
    std::uint64_t m_position = 0;
    std::vector<std::byte> m_wrapped;
};

// A software event that counts nothing. Its records have a RecordTrailer.
perf_event_attr dummyEvent(clockid_t clock);

}  // namespace ember
