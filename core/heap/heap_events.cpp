#include "core/heap/heap_events.h"

#include "core/base/hash_map.h"

namespace ember {
namespace {

// `new` is the allocator, as `malloc` is, so its cost belongs to its caller.
StackId withoutOperatorNew(const Measurements& measurements, const Names& names, StackId stack) {
    for (; measurements.stacks[stack].parent != StackId::Empty; stack = measurements.stacks[stack].parent) {
        const FunctionId function = names.chains[measurements.stacks[stack].key].front();
        if (!names.functions[function].name.starts_with("operator new"))
            break;
    }
    return stack;
}

// The bytes that each cell has alive, in the order in which the cells first changed.
class AliveCells {
public:
    // Of the change, it keeps only what was alive to be freed: a damaged file may have lost the allocation.
    void apply(HeapChange& change) {
        const auto [entry, isNew] = m_indexOfCell.try_emplace(change.cell.key(), m_cells.size());
        if (isNew)
            m_cells.emplace_back(change.cell, HeapAmount());
        HeapAmount& alive = m_cells[entry->second].second;
        alive += change.allocated;
        m_total += change.allocated.weight;
        for (HeapAmount* gone : {&change.freed, &change.leaked}) {
            gone->weight = std::min(gone->weight, alive.weight);
            alive = {alive.weight - gone->weight, alive.samples - std::min(gone->samples, alive.samples)};
            m_total -= gone->weight;
        }
    }

    Weight total() const { return m_total; }
    const auto& cells() const { return m_cells; }

private:
    std::vector<std::pair<HeapCell, HeapAmount>> m_cells;
    HashMap<std::uint64_t, std::uint32_t> m_indexOfCell;
    Weight m_total = 0;
};

class HeapEventWriter {
public:
    HeapEventWriter(const Table<HeapOwnerId, HeapOwner>& owners, LabelsBuilder& labels, MemoryKind kind)
        : m_owners(owners), m_labels(labels), m_kind(kind) {}

    void write(std::span<const HeapTick> ticks) {
        using enum HeapMeasure;
        AliveCells alive;
        Weight peak = 0;
        std::size_t ticksToPeak = 0;
        for (const HeapTick& tick : ticks) {
            forEachChange(tick, alive, [&](const HeapChange& change) {
                addRow(Allocated, change.cell, change.allocated);
                addRow(Allocations, change.cell, {change.allocations, change.allocated.samples});
                addRow(Freed, change.cell, change.freed);
                addRow(Temporary, change.cell, change.temporary);
                addRow(Leaked, change.cell, change.leaked);
            });
            if (alive.total() > peak)
                std::tie(peak, ticksToPeak) = std::pair(alive.total(), &tick - ticks.data() + 1);
        }
        addRows(Leaked, alive);

        alive = {};
        for (const HeapTick& tick : ticks.first(ticksToPeak))
            forEachChange(tick, alive, [](const HeapChange&) {});
        addRows(Peak, alive);
    }

    void moveInto(Table<EventId, Event>& events, std::uint64_t sampledEvery) && {
        const bool isHeap = m_kind == MemoryKind::Heap;
        if (!isHeap && m_tables.front().size() == 0)
            return;
        for (std::uint8_t index = 0; SampleTable& samples : m_tables) {
            const HeapEvent event{m_kind, HeapMeasure(index++)};
            if (isHeap || event.unit() == Unit::Memory)
                events.add({.name = event.name(),
                            .unit = event.unit(),
                            .stackKind = StackKind::Dwarf,
                            .samples = std::move(samples),
                            .sampledEvery = isHeap ? sampledEvery : 0});
        }
    }

private:
    void forEachChange(const HeapTick& tick, AliveCells& alive, auto visit) {
        if (tick.kind != m_kind)
            return;
        m_time = tick.time;
        for (HeapChange change : tick.changes) {
            if (raw(change.cell.owner) >= m_owners.size() || m_owners[change.cell.owner].stack == StackId::Empty)
                continue;
            alive.apply(change);
            visit(change);
        }
    }

    void addRows(HeapMeasure measure, const AliveCells& alive) {
        for (const auto& [cell, amount] : alive.cells())
            addRow(measure, cell, amount);
    }

    void addRow(HeapMeasure measure, HeapCell cell, HeapAmount amount) {
        if (amount.weight == 0)
            return;
        LabelSetId& size = m_sizeLabels.at(cell.sizeClass);
        if (size == LabelSetId::Empty)
            size =
                m_labels.set({m_labels.label({blockSizeLabel, std::to_string(1ULL << cell.sizeClass), true, "bytes"})});
        SampleTable& samples = m_tables.at(raw(measure));
        samples.stack.push_back(m_owners[cell.owner].stack);
        samples.thread.push_back(m_owners[cell.owner].thread);
        samples.weight.push_back(amount.weight);
        samples.time.push_back(m_time);
        samples.count.push_back(std::max<std::uint64_t>(amount.samples, 1));
        samples.labels.push_back(size);
    }

    const Table<HeapOwnerId, HeapOwner>& m_owners;
    LabelsBuilder& m_labels;
    MemoryKind m_kind;
    Nanoseconds m_time = 0;
    std::array<LabelSetId, 64> m_sizeLabels{};
    std::array<SampleTable, raw(HeapMeasure::Freed) + 1> m_tables;
};

// Over the whole run, what grew is what leaked. A time range gives it other rows.
void addGrowthEvents(Table<EventId, Event>& events) {
    for (const EventId id : events.ids()) {
        if (const std::optional<HeapEvent> event = HeapEvent::of(events[id]);
            event && event->measure == HeapMeasure::Leaked) {
            Event growth = events[id];
            growth.name = HeapEvent{event->kind, HeapMeasure::Growth}.name();
            growth.isDerived = true;
            events.add(std::move(growth));
        }
    }
}

}  // namespace

void addHeapEvents(Measurements& measurements, const Names& names, Table<HeapOwnerId, HeapOwner> owners,
                   std::span<const HeapTick> ticks, std::uint64_t sampledEvery) {
    for (HeapOwner& owner : owners)
        owner.stack = withoutOperatorNew(measurements, names, owner.stack);
    LabelsBuilder labels;
    labels.add(measurements.labels);
    for (const MemoryKind kind : {MemoryKind::Heap, MemoryKind::Mapped}) {
        HeapEventWriter writer(owners, labels, kind);
        writer.write(ticks);
        std::move(writer).moveInto(measurements.events, sampledEvery);
    }
    addGrowthEvents(measurements.events);
    measurements.labels = std::move(labels).finish();
}

}  // namespace ember
