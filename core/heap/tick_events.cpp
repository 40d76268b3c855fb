#include "core/heap/tick_events.h"

#include "core/jobs/workers.h"

#include <ranges>

namespace ember {
namespace {

// `new` is the allocator, as `malloc` is, so its cost belongs to its caller.
void dropOperatorNew(const StackTable& stacks, const Names& names, Table<HeapOwnerId, HeapOwner>& owners) {
    Table<LocationId, bool> isNew;
    for (const LocationId location : names.chains.ids())
        isNew.add(names.functions[names.chains[location].front()].name.starts_with("operator new"));
    for (HeapOwner& owner : owners) {
        while (stacks[owner.stack].parent != StackId::Empty && isNew[stacks[owner.stack].key])
            owner.stack = stacks[owner.stack].parent;
    }
}

// The bytes that each cell has alive, now and at the peak, in the order in which the cells first changed.
class AliveCells {
public:
    explicit AliveCells(std::size_t owners) : m_newestOfOwner(owners, none) {}

    // Of the change, it keeps only what was alive to be freed: a damaged file may have lost the allocation.
    void apply(HeapChange& change) {
        HeapAmount& alive = withPeakSaved(entryOf(change.cell)).alive;
        alive += change.allocated;
        m_total += change.allocated.weight;
        for (HeapAmount* gone : {&change.freed, &change.leaked}) {
            gone->weight = std::min(gone->weight, alive.weight);
            alive = {alive.weight - gone->weight, alive.samples - std::min(gone->samples, alive.samples)};
            m_total -= gone->weight;
        }
    }

    // Returns whether the total is now at a new peak.
    bool notePeak() {
        if (m_total <= m_peak)
            return false;
        m_peak = m_total;
        ++m_peakNumber;
        return true;
    }

    // `visit` takes a cell, what it has alive, and what it had at the peak.
    void forEach(auto visit) {
        for (Entry& entry : m_entries)
            visit(entry.cell, entry.alive, withPeakSaved(entry).atPeak);
    }

private:
    enum class EntryId : std::uint32_t {};
    static constexpr EntryId none{UINT32_MAX};

    struct Entry {
        HeapCell cell;
        EntryId older = none;          // of the same owner
        std::uint32_t peakNumber = 0;  // of the peak that `atPeak` belongs to
        HeapAmount alive;
        HeapAmount atPeak;
    };

    Entry& entryOf(HeapCell cell) {
        EntryId& newest = m_newestOfOwner[cell.owner];
        for (EntryId id = newest; id != none; id = m_entries[id].older) {
            if (m_entries[id].cell.sizeClass == cell.sizeClass)
                return m_entries[id];
        }
        return m_entries[newest = m_entries.add({.cell = cell, .older = newest})];
    }

    // A cell that has not changed since the peak still has what it had then.
    Entry& withPeakSaved(Entry& entry) const {
        if (std::exchange(entry.peakNumber, m_peakNumber) != m_peakNumber)
            entry.atPeak = entry.alive;
        return entry;
    }

    Table<EntryId, Entry> m_entries;
    Table<HeapOwnerId, EntryId> m_newestOfOwner;
    Weight m_total = 0;
    Weight m_peak = 0;
    std::uint32_t m_peakNumber = 0;
};

class HeapEventWriter {
public:
    HeapEventWriter(const Table<HeapOwnerId, HeapOwner>& owners, std::span<const HeapTick> ticks, MemoryKind kind)
        : m_owners(owners), m_ticks(ticks), m_kind(kind) {}

    void write(LabelsBuilder& labels, int workers) {
        std::size_t changes = 0;
        const auto survey = [&](Nanoseconds /*time*/, const HeapChange& change) {
            ++changes;
            if (LabelSetId& size = m_sizeLabels.at(change.cell.sizeClass); size == LabelSetId::Empty)
                size = labels.set(
                    {labels.label({blockSizeLabel, std::to_string(1ULL << change.cell.sizeClass), true, "bytes"})});
        };
        forEachChange(survey, [](Nanoseconds) {});
        if (changes == 0)
            return;
        for (SampleTable* samples : {&m_allocated, &m_allocations, &m_freed})
            reserveRows(*samples, changes);
        inParallel(workers, {[this] { writeBalances(); }, [this] { writeAllocations(); }});
    }

    void moveInto(Table<EventId, Event>& events, std::uint64_t sampledEvery) && {
        const bool isHeap = m_kind == MemoryKind::Heap;
        if (!isHeap && m_allocated.size() == 0)
            return;
        for (const auto& [measure, samples] : tables()) {
            if (const HeapEvent event{m_kind, measure}; isHeap || event.unit() == Unit::Memory)
                events.add({.name = event.name(),
                            .unit = event.unit(),
                            .stackKind = StackKind::Dwarf,
                            .samples = std::move(*samples),
                            .sampledEvery = isHeap ? sampledEvery : 0});
        }
    }

private:
    std::array<std::pair<HeapMeasure, SampleTable*>, 6> tables() {
        using enum HeapMeasure;
        return {{{Allocated, &m_allocated},
                 {Allocations, &m_allocations},
                 {Peak, &m_peak},
                 {Leaked, &m_leaked},
                 {Temporary, &m_temporary},
                 {Freed, &m_freed}}};
    }

    static void reserveRows(SampleTable& samples, std::size_t rows) {
        const auto reserve = [rows](auto& column) {
            column.reserve(rows);
            adviseHugePages(column.data(), rows * sizeof column.front());
        };
        [&](auto&... columns) { (reserve(columns), ...); }(samples.stack, samples.thread, samples.weight, samples.time,
                                                           samples.count, samples.labels);
    }

    // `afterTick` takes the tick's time.
    void forEachChange(auto visit, auto afterTick) const {
        for (const HeapTick& tick : m_ticks) {
            if (tick.kind != m_kind)
                continue;
            for (const HeapChange& change : tick.changes) {
                if (raw(change.cell.owner) < m_owners.size() && m_owners[change.cell.owner].stack != StackId::Empty)
                    visit(tick.time, change);
            }
            afterTick(tick.time);
        }
    }

    void writeAllocations() {
        const auto write = [this](Nanoseconds time, const HeapChange& change) {
            addRow(m_allocated, time, change.cell, change.allocated);
            addRow(m_allocations, time, change.cell, {change.allocations, change.allocated.samples});
            addRow(m_temporary, time, change.cell, change.temporary);
        };
        forEachChange(write, [](Nanoseconds) {});
    }

    void writeBalances() {
        AliveCells cells(m_owners.size());
        Nanoseconds lastTime = 0;
        Nanoseconds peakTime = 0;
        const auto write = [&](Nanoseconds time, HeapChange change) {
            cells.apply(change);
            addRow(m_freed, time, change.cell, change.freed);
            addRow(m_leaked, time, change.cell, change.leaked);
        };
        forEachChange(write, [&](Nanoseconds time) {
            lastTime = time;
            peakTime = cells.notePeak() ? time : peakTime;
        });
        cells.forEach([&](HeapCell cell, HeapAmount alive, HeapAmount atPeak) {
            addRow(m_leaked, lastTime, cell, alive);
            addRow(m_peak, peakTime, cell, atPeak);
        });
    }

    void addRow(SampleTable& samples, Nanoseconds time, HeapCell cell, HeapAmount amount) const {
        if (amount.weight == 0)
            return;
        samples.stack.push_back(m_owners[cell.owner].stack);
        samples.thread.push_back(m_owners[cell.owner].thread);
        samples.weight.push_back(amount.weight);
        samples.time.push_back(time);
        samples.count.push_back(std::max<std::uint64_t>(amount.samples, 1));
        samples.labels.push_back(m_sizeLabels.at(cell.sizeClass));
    }

    const Table<HeapOwnerId, HeapOwner>& m_owners;
    std::span<const HeapTick> m_ticks;
    MemoryKind m_kind;
    std::array<LabelSetId, 64> m_sizeLabels{};
    SampleTable m_allocated;
    SampleTable m_allocations;
    SampleTable m_temporary;
    SampleTable m_freed;
    SampleTable m_leaked;
    SampleTable m_peak;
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
                   std::span<const HeapTick> ticks, std::uint64_t sampledEvery, int workers) {
    dropOperatorNew(measurements.stacks, names, owners);
    LabelsBuilder labels;
    labels.add(measurements.labels);
    for (const MemoryKind kind : {MemoryKind::Heap, MemoryKind::Mapped}) {
        HeapEventWriter writer(owners, ticks, kind);
        writer.write(labels, workers);
        std::move(writer).moveInto(measurements.events, sampledEvery);
    }
    addGrowthEvents(measurements.events);
    measurements.labels = std::move(labels).finish();
}

}  // namespace ember
