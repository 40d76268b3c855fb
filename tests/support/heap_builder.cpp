#include "tests/support/heap_builder.h"

#include "core/heap/heap_sampling.h"
#include "core/heap/tick_events.h"

#include <cmath>

namespace ember {

HeapBuilder::HeapBuilder(std::uint64_t sampledEvery, unsigned seed)
    : m_sampledEvery(sampledEvery),
      m_random(seed),
      m_tally(MemoryKind::Heap, [this](const HeapTick& tick) { m_ticks.push_back(tick); }) {
    m_stacks.event("cpu-clock", Unit::Time);
    at(0);
}

HeapBuilder& HeapBuilder::at(Nanoseconds milliseconds) {
    m_now = milliseconds * 1'000'000;
    m_tally.advanceTo(m_now);
    return *this;
}

HeapBuilder::Block HeapBuilder::allocate(const std::string& stack, std::uint64_t size) {
    const auto [owner, isNew] = m_owners.try_emplace(stack, HeapOwnerId(m_owners.size()));
    if (isNew)
        m_stacks.sample(stack);
    const double chance = m_sampledEvery == 0 ? 1 : chanceOfSampling(size, m_sampledEvery);
    const auto draw = [this] { return double(m_random()) / 0x1p64; };
    Sample block{HeapCell::of(owner->second, size)};
    if (draw() < chance) {
        block.bytes = std::llround(double(size) / chance);
        block.allocations = Weight((1 / chance) + draw());  // rounded without bias
        m_tally.allocate(block.cell, block.bytes, block.allocations);
    }
    m_blocks.push_back(block);
    return m_blocks.size() - 1;
}

void HeapBuilder::free(Block block) {
    if (Sample& sample = m_blocks[block]; sample.bytes > 0)
        m_tally.free(sample.cell, {std::exchange(sample.bytes, 0), 1},
                     block + 1 == m_blocks.size() ? sample.allocations : 0);
}

void HeapBuilder::addCpuSamples(int count, const std::string& stack) {
    m_cpuStacks.insert(m_cpuStacks.end(), count, stack);
    m_cpuTimes.resize(m_cpuStacks.size(), m_now);
}

Recording HeapBuilder::build() {
    for (const Sample& block : m_blocks) {
        if (block.bytes > 0)
            m_tally.leak(block.cell, {block.bytes, 1});
    }
    m_tally.flush();
    m_stacks.event("cpu-clock", Unit::Time);
    for (const std::string& stack : m_cpuStacks)
        m_stacks.sample(stack, 1'000'000);
    auto [measurements, names] = m_stacks.build().takeLayers();

    const Table<EventId, Event> typed = std::exchange(measurements.events, {});
    const SampleTable& ofOwners = typed[EventId{0}].samples;
    Table<HeapOwnerId, HeapOwner> owners;
    for (std::size_t row = 0; row < ofOwners.size(); ++row)
        owners.add({ofOwners.stack[row], ofOwners.thread[row]});
    addHeapEvents(measurements, names, owners, m_ticks, m_sampledEvery);
    if (!m_cpuStacks.empty()) {
        Event cpu = typed[EventId{1}];
        cpu.samples.time.assign(m_cpuTimes.begin(), m_cpuTimes.end());
        measurements.events.add(std::move(cpu));
    }
    return {std::move(measurements), std::move(names)};
}

Filter filterOf(const Recording& recording, HeapMeasure measure, std::vector<FilterStep> steps) {
    return {HeapEvent{MemoryKind::Heap, measure}.in(recording).value_or(EventId{}), std::move(steps)};
}

}  // namespace ember
