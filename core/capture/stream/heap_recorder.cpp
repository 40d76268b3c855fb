#include "core/capture/stream/heap_recorder.h"

#include "core/perfdata/heap_records.h"
#include "core/rings/record_writer.h"

namespace ember {

HeapRecorder::HeapRecorder(HeapFeed& feed, ChainWriter& writer)
    : m_feed(feed),
      m_writer(writer),
      m_heap(MemoryKind::Heap, std::bind_front(&HeapRecorder::write, this)),
      m_mapped(MemoryKind::Mapped, std::bind_front(&HeapRecorder::write, this)),
      m_totals{.sampledEvery = feed.invitation().takesAll() ? 0 : feed.invitation().interval} {}

bool HeapRecorder::isRun(const LocatedSample& located) {
    return located.record->body.size() == sizeof(HeapRun) &&
           ByteReader(located.record->body).u64("id") == HeapRun::eventId;
}

void HeapRecorder::take(const LocatedSample& located, CodeCache& code, std::string_view machine) {
    HeapRun run;
    std::memcpy(&run, located.record->body.data(), sizeof run);
    Process& process = processOf(run);
    HeapChannel& channel = *process.channel;
    HeapMessage message;
    if (const auto sent = !run.isLast && channel.read(run.start, message) ? message.stack() : std::nullopt) {
        m_stack.read(*sent, channel, located, code, machine);
        addOwner(process, located);
    }
    // The feed has vouched only for the first message's time, so the others count from that.
    const Nanoseconds shift = run.time - message.body.time;
    std::array<HeapMessage, 32> batch;
    for (std::uint64_t position = run.start; position < run.end;) {
        std::size_t count = 0;
        for (; count < batch.size() && position < run.end && channel.read(position, batch[count]); ++count) {
            position += batch[count].size();
            batch[count].body.time = std::min(batch[count].body.time + shift, latestTime);
            process.blocks.prefetch(batch[count].body.address);
        }
        for (const HeapMessage& next : std::span(batch).first(count))
            apply(next, process, run.isPaused);
        if (count < batch.size())
            break;
    }
    channel.shared().released.store(run.end, std::memory_order_release);
    if (run.isLast) {
        m_heap.advanceTo(run.time);
        m_mapped.advanceTo(run.time);
        end(process);
        m_processes.erase(run.channel);
    }
}

HeapRecorder::Process& HeapRecorder::processOf(const HeapRun& run) {
    if (const auto known = m_processes.find(run.channel); known != m_processes.end())
        return known->second;
    writeNote();
    const std::shared_ptr<HeapChannel> channel = m_feed.takeChannel(run.channel);
    Process process{channel, LiveBlocks(m_heap, channel->shared().sampled, m_feed.invitation()),
                    LiveMappings(m_mapped)};
    return m_processes.emplace(run.channel, std::move(process)).first->second;
}

// Each new thread brings new owners, so they are forgotten now and then, and the process sends its stacks anew.
void HeapRecorder::addOwner(Process& process, const LocatedSample& located) {
    constexpr std::size_t maxOwners = 1 << 19;
    if (process.owners.size() == maxOwners) {
        process.earlierOwners = std::exchange(process.owners, {});
        for (std::atomic<std::uint64_t>& sent : process.channel->shared().sentStacks)
            sent = 0;
    }
    if (!process.owners.try_emplace(m_stack.fingerprint, HeapOwnerId{m_ownerCount}).second)
        return;
    constexpr std::uint64_t emptyChain = 0;
    std::string body;
    ByteWriter(body)
        .add(HeapRun::eventId, m_stack.frames.front().code, located.task.pid, located.task.tid, located.moment)
        .add(std::uint64_t{++m_ownerCount}, emptyChain);
    const Record record{RecordType::Sample, located.record->misc, asBytes(body)};
    LocatedSample owner = located;
    owner.record = &record;
    m_writer.write(owner, {m_stack.frames, m_stack.gap});
}

std::optional<HeapOwnerId> HeapRecorder::ownerOf(const HeapMessage& message, Process& process) {
    const std::uint64_t stack = message.rest.empty() ? message.body.stack : m_stack.fingerprint;
    for (const auto* owners : {&process.owners, &process.earlierOwners}) {
        if (const auto known = owners->find(stack); known != owners->end())
            return known->second;
    }
    ++m_lost;
    return std::nullopt;
}

// During a pause nothing is allocated, but what was allocated before it is still freed.
void HeapRecorder::apply(const HeapMessage& message, Process& process, bool isPaused) {
    using enum heap::MessageKind;
    const auto& [time, address, size, stack] = message.body;
    const heap::MessageKind kind = message.head.kind;
    if (kind == Allocate || kind == AllocateCounted) {
        m_heap.advanceTo(time);
        if (const std::optional<HeapOwnerId> owner = ownerOf(message, process); owner && !isPaused)
            process.blocks.allocate(address, size, *owner, kind == AllocateCounted);
        else if (kind == AllocateCounted)
            process.channel->shared().sampled.removeCounted(address);
    } else if (kind == Free || kind == FreeTemporary) {
        m_heap.advanceTo(time);
        process.blocks.free(address, kind == FreeTemporary);
    } else if (kind == Unmap || kind == MoveFrom) {
        m_mapped.advanceTo(time);
        process.movedMappings += process.mappings.unmap({address, address + size}) && kind == MoveFrom ? 1 : 0;
    } else if (kind == Map || (kind == MoveTo && process.movedMappings > 0)) {
        m_mapped.advanceTo(time);
        process.movedMappings -= kind == MoveTo ? 1 : 0;
        if (const std::optional<HeapOwnerId> owner = ownerOf(message, process); owner && !isPaused)
            process.mappings.map({address, address + size}, *owner);
    }
}

void HeapRecorder::end(Process& process) {
    process.blocks.leakAll();
    process.mappings.leakAll();
    m_heap.flush();
    m_mapped.flush();
    m_lost += process.channel->shared().dropped;
    writeNote();
}

void HeapRecorder::finish() {
    writeNote();
}

void HeapRecorder::write(const HeapTick& tick) {
    if (tick.kind == MemoryKind::Heap)
        m_totals.add(tick);
    for (const std::string& body : encodeHeapTick(tick))
        m_writer.copy({RecordType::FinishedRound, 0, asBytes(body)});
}

void HeapRecorder::writeNote() {
    const HeapNote note{m_feed.invitation().interval, std::exchange(m_lost, 0), m_feed.takeUnfollowedCount()};
    if (!std::exchange(m_hasNote, true) || note.lost + note.unfollowed > 0)
        m_writer.copy({RecordType::FinishedRound, 0, asBytes(encodeHeapNote(note))});
}

}  // namespace ember
