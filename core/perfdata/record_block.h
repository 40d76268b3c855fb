#pragma once

#include "core/base/huge_pages.h"
#include "core/perfdata/record.h"

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace ember {

// Small enough to stay in the CPU's cache between being read and being decoded.
constexpr std::size_t blockSize = 1 << 18;

// Lends out buffers, from any thread, and must outlive them. Reusing a few is what keeps reading fast:
// fresh memory must be faulted in and cleared.
class BufferPool {
public:
    using Storage = std::array<std::byte, blockSize>;
    using Buffer = std::unique_ptr<Storage, std::function<void(Storage*)>>;

    Buffer take();

private:
    static constexpr std::size_t hugePage = 2 << 20;

    struct alignas(hugePage) Slab {
        std::array<Storage, hugePage / blockSize> buffers;
    };

    std::mutex m_mutex;
    std::vector<std::unique_ptr<Slab>> m_slabs;
    std::vector<Storage*> m_free;
};

using SharedBytes = std::shared_ptr<const std::string>;

// Consecutive whole records, with the bytes that they point into.
struct RecordBlock {
    std::vector<Record> records;
    BufferPool::Buffer buffer;
    SharedBytes shared;                          // in place of the buffer, from a pipe
    std::vector<std::vector<std::byte>> copies;  // of plain records that stood between compressed ones
    std::optional<std::uint64_t> offset;         // of `buffer` in the file; nothing if the records were inflated

    std::optional<std::uint64_t> offsetOf(const Record& record) const;
};

}  // namespace ember
