#include "core/capture/stream/record_queue.h"

#include "core/perfdata/framing.h"
#include "core/perfdata/sample.h"

namespace ember {
namespace {

constexpr std::size_t longBacklog = (128 << 20) / blockSize;
constexpr std::size_t fullBacklog = 2 * longBacklog;
constexpr std::uint64_t clippedCopy = 256;

// Visits the records that these bytes complete, and keeps the start of the next one.
void frame(std::string& unframed, std::string_view bytes, const auto& visit) {
    const Bytes whole = asBytes(unframed.empty() ? bytes : unframed.append(bytes));
    unframed = std::string(asText(forEachRecord(whole, std::endian::native, visit)));
}

}  // namespace

void RecordQueue::append(std::string_view bytes) {
    const std::size_t ofHeader = std::min(m_headerLeft, bytes.size());
    m_headerLeft -= ofHeader;
    frame(m_unframed, bytes.substr(ofHeader), [this](const Record& record) {
        if (record.type == RecordType::Compressed) {
            inflate(record.body);
        } else if (record.type == RecordType::Compressed2) {
            ByteReader body(record.body);
            inflate(body.take(body.u64("compressed size"), "compressed data"));
        } else {
            takePlain(record);
        }
    });
}

void RecordQueue::takePlain(const Record& record) {
    const std::optional<EventId> event =
        record.type == RecordType::Sample ? m_metadata.events.ownerOfSample(ByteReader(record.body)) : std::nullopt;
    if (m_observer)
        m_observer(record, m_metadata.events, event);
    if (record.type == RecordType::Sample) {
        storeSample(record, event, false);
        return;
    }
    if (Anomalies ignored; record.type == RecordType::Attr)
        m_metadata.readRecord(record, ignored);
    store(record, {record.body});
    if (record.type == RecordType::FinishedRound) {
        publish();
        m_isUrgent = false;
    }
}

void RecordQueue::inflate(Bytes packed) {
    if (!m_zstd)
        m_zstd = Decompressor::zstd();
    std::vector<std::byte> buffer(blockSize);
    for (std::span<std::byte> room; !packed.empty() || room.empty();) {
        room = buffer;
        if (!m_zstd->unpack(packed, room))
            throw Error(Tr::tr("perf’s compressed records are corrupt."));
        frame(m_inflated, asText(std::span(buffer).first(buffer.size() - room.size())),
              [this](const Record& record) { takePlain(record); });
    }
}

std::span<std::byte> RecordQueue::add(Bytes bytes, std::uint64_t id, bool isBehind) {
    const Record record = takeRecord(bytes, std::endian::native).value();
    const std::optional<EventId> event = m_metadata.events.withId(id);  // the record still has the kernel's id
    if (m_observer)
        m_observer(record, m_metadata.events, event);
    return record.type == RecordType::Sample ? storeSample(record, event, isBehind) : store(record, {record.body});
}

// A copy that is not full keeps a spare word, since that tells the end of the stack's memory from the end of the copy.
std::span<std::byte> RecordQueue::storeSample(const Record& record, std::optional<EventId> event, bool isBehind) {
    const ByteReader body(record.body);
    if (!event || !m_metadata.events[*event].hasStackCopies())
        return store(record, {record.body});
    const SampleLayout layout = SampleLayout::of(body, m_metadata.events[*event]);
    std::uint64_t size = body.ahead(layout.stack, "stack").u64("stack size");
    if (size == 0)
        return store(record, {record.body});
    std::uint64_t valid = body.ahead(layout.afterStack - 8, "stack").u64("valid stack size");
    const bool isFlood = isBehind && m_metadata.events[*event].userStackSize <= leanStackCopy;
    size = std::min({size, (valid / 8 * 8) + 8, isFlood || m_backlog > longBacklog ? clippedCopy : size});
    valid = std::min(valid, size);
    m_isUrgent |= valid == size;  // the stack may go on
    return store(record, {record.body.first(layout.stack), std::as_bytes(std::span(&size, 1)),
                          record.body.subspan(layout.stack + 8, size), std::as_bytes(std::span(&valid, 1)),
                          record.body.subspan(layout.afterStack)});
}

std::span<std::byte> RecordQueue::store(const Record& record, std::initializer_list<Bytes> parts) {
    if (record.type == RecordType::TracingData) {  // it can be larger than a block
        m_filling.records.push_back(
            {record.type, 0, m_filling.copies.emplace_back(record.body.begin(), record.body.end())});
        return {};
    }
    m_isUrgent |= record.type != RecordType::Sample && record.type != RecordType::FinishedRound &&
                  record.type != RecordType::Switch && record.type != RecordType::SwitchCpuWide;
    std::size_t size = RecordHeader::wireSize;
    for (const Bytes part : parts)
        size += part.size();
    if (m_filled + size > blockSize)
        publish();
    if (!m_filling.buffer) {
        ++m_backlog;
        BufferPool::Buffer buffer = m_pool.take();
        m_filling.buffer = {buffer.release(), [this, giveBack = buffer.get_deleter()](BufferPool::Storage* storage) {
                                giveBack(storage);
                                --m_backlog;
                            }};
    }
    const std::span<std::byte> copy =
        std::span(*m_filling.buffer).subspan(std::exchange(m_filled, m_filled + size), size);
    std::byte* next = copy.data() + RecordHeader::wireSize;
    for (const Bytes part : parts)  // GCC's ranges::copy would go byte by byte
        next = std::copy_n(part.data(), part.size(), next);
    m_filling.records.push_back({record.type, record.misc, copy.subspan(RecordHeader::wireSize)});
    return copy;
}

// Waking the taker costs more than a few samples do, and it looks by itself now and then.
void RecordQueue::publish(const std::function<void()>& change) {
    constexpr std::size_t worthWaking = 6;  // blocks
    std::unique_lock lock(m_mutex);
    if (!m_filling.records.empty())
        m_published.blocks.push_back(std::exchange(m_filling, {}));
    if (change)
        change();
    const bool wakes = m_isUrgent || m_isHurried || change || m_published.blocks.size() >= worthWaking;
    lock.unlock();
    m_filled = 0;
    if (wakes)
        m_hasNews.notify_one();
}

void RecordQueue::post(std::function<void()> call) {
    publish([&] { m_published.calls.push_back(std::move(call)); });
}

void RecordQueue::close() {
    publish([&] { m_published.isLast = true; });
}

bool RecordQueue::isFull() const {
    return m_backlog > fullBacklog;
}

bool RecordQueue::isOverdue() const {
    using namespace std::chrono_literals;
    return m_backlog > longBacklog / 4 || std::chrono::steady_clock::now() - m_lastTake.load() > 200ms;
}

RecordQueue::Batch RecordQueue::take(std::chrono::milliseconds timeout) {
    std::unique_lock lock(m_mutex);
    m_hasNews.wait_for(lock, timeout,
                       [&] { return !m_published.blocks.empty() || !m_published.calls.empty() || m_published.isLast; });
    m_lastTake = std::chrono::steady_clock::now();
    return std::exchange(m_published, {});
}

}  // namespace ember
