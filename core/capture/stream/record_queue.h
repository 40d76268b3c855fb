#pragma once

#include "core/base/decompressor.h"
#include "core/perfdata/block_source.h"
#include "core/rings/ring_reader.h"

#include <condition_variable>
#include <deque>

namespace ember {

// Carries perf's pipe format from the thread that drains it to one that takes its time. Of each stack copy it keeps
// only the valid part, and only its first frames while either thread is far behind, so that no sample is lost for that.
// The stream must be in this machine's byte order.
class RecordQueue final : public RecordOutput {
public:
    // Blocks, and the calls that are to follow them.
    struct Batch {
        std::deque<RecordBlock> blocks;
        std::vector<std::function<void()>> calls;
        bool isLast = false;
    };

    // It sees each record as it comes, on the writer's thread. A sample comes with its event.
    using Observer = std::function<void(const Record& record, const EventList& events, std::optional<EventId> event)>;

    explicit RecordQueue(Observer observer = {}) : m_observer(std::move(observer)) {}

    // For one thread at a time.
    void append(std::string_view bytes) override;
    std::span<std::byte> add(Bytes bytes, std::uint64_t id, bool isBehind) override;
    void post(std::function<void()> call);
    void close();
    // Whether it holds so much that the source should wait.
    bool isFull() const;
    // Whether the taker gets too little CPU time to keep up.
    bool isOverdue() const;

    // For the other thread. It is empty if nothing came in time.
    void setHurried(bool isHurried) { m_isHurried = isHurried; }  // then every block wakes the taker
    Batch take(std::chrono::milliseconds timeout);

private:
    void takePlain(const Record& record);
    void inflate(Bytes packed);
    std::span<std::byte> store(const Record& record, std::initializer_list<Bytes> parts);
    std::span<std::byte> storeSample(const Record& record, std::optional<EventId> event, bool isBehind);
    void publish(const std::function<void()>& change = {});

    Observer m_observer;
    BufferPool m_pool{BufferPool::Pages::Small};  // a ring can overflow while a huge one is cleared
    Metadata m_metadata;
    std::size_t m_headerLeft = pipeHeaderSize;
    std::string m_unframed;
    std::string m_inflated;
    std::unique_ptr<Decompressor> m_zstd;
    RecordBlock m_filling;
    std::size_t m_filled = 0;
    std::atomic<bool> m_isHurried = false;
    bool m_isUrgent = false;  // the taker must look at a process or a file before it changes

    std::atomic<std::size_t> m_backlog = 0;  // blocks that are not yet back in the pool
    std::atomic<std::chrono::steady_clock::time_point> m_lastTake = std::chrono::steady_clock::now();
    std::mutex m_mutex;
    std::condition_variable m_hasNews;
    Batch m_published;
};

}  // namespace ember
