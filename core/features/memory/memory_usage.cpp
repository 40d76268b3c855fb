#include "core/features/memory/memory_usage.h"

#include "core/features/memory/owner_ledger.h"
#include "core/features/timeline/memory_track.h"
#include "core/query/filter/memory_curve.h"

namespace ember {
namespace {

constexpr std::size_t mostBands = 7;
constexpr Weight thinnestBandDivisor = 100;  // of the peak
constexpr std::size_t growthSuspects = 16;

// Empty if the event was not recorded.
Selection selectionOf(const Profile& profile, HeapEvent event, const Progress& progress) {
    const std::optional<EventId> id = event.in(profile.recording());
    return id ? profile.selectionOf(*id, progress) : Selection();
}

Selection rowsWhere(const SampleTable& samples, const HeapLedger::Predicate& counts) {
    Selection selection{&samples};
    for (std::uint32_t row = 0; row < samples.size(); ++row) {
        if (counts(samples, row))
            selection.rows.push_back(row);
    }
    return selection;
}

// By descending weight, without those under `least`.
std::vector<MemoryOwnerId> largestOwners(const Table<MemoryOwnerId, Weight>& weights, std::size_t count, Weight least) {
    std::vector<MemoryOwnerId> owners;
    std::ranges::copy_if(weights.ids(), std::back_inserter(owners),
                         [&](MemoryOwnerId owner) { return weights[owner] >= least; });
    std::ranges::stable_sort(owners, std::greater(), [&](MemoryOwnerId owner) { return weights[owner]; });
    owners.resize(std::min(owners.size(), count));
    return owners;
}

class UsageAnalysis {
public:
    UsageAnalysis(const Profile& profile, MemoryKind kind, Progress& progress)
        : m_profile(profile),
          m_recording(profile.recording()),
          m_start(m_recording.timeSpan().value_or(TimeSpan()).first),
          m_usage{kind} {
        std::vector<const Selection*> selections;
        selections.reserve(memoryMeasures.size());
        for (const HeapMeasure measure : memoryMeasures)
            selections.push_back(&(m_inRange[measure] = selectionOf(profile, {kind, measure}, progress)));
        const std::optional<HeapLedger> ledger = HeapLedger::of(m_recording, kind);
        if (!ledger || !m_recording.timeSpan()) {
            m_owners = ownersOf(profile, selections, progress);
            return;
        }
        const HeapLedger::Predicate counts = ledgerRowsUnder(m_recording, profile.filter(), profile.tree());
        const std::array atAnyTime{rowsWhere(*ledger->allocated, counts), rowsWhere(*ledger->freed, counts),
                                   rowsWhere(*ledger->leaked, counts)};
        for (const Selection& selection : atAnyTime)
            selections.push_back(&selection);
        m_owners = ownersOf(profile, selections, progress);
        m_ledger.emplace(*ledger, counts, m_owners);
    }

    MemoryUsage finish() && {
        m_usage.amounts = Table<MemoryOwnerId, MemoryAmounts>(m_owners.all.size());
        for (const auto& [measure, selection] : m_inRange)
            addRows(measure, selection);
        if (m_ledger)
            followOverTime(*m_ledger);
        for (const MemoryAmounts& amounts : m_usage.amounts) {
            for (const HeapMeasure measure : memoryMeasures)
                m_usage.total[measure] += amounts[measure];
        }
        m_usage.peakTime = peakTime();
        m_usage.owners = std::move(m_owners.all);
        return std::move(m_usage);
    }

private:
    MemoryOwnerId ownerAt(const Selection& selection, std::uint32_t row) const {
        return m_owners.ofStack[selection.samples->stack[row]];
    }

    void addRows(HeapMeasure measure, const Selection& selection) {
        if (selection.rows.empty())
            return;
        const HeapEstimator estimator(m_recording, *eventOf(m_recording, m_usage.kind, measure));
        for (const std::uint32_t row : selection.rows)
            m_usage.amounts[ownerAt(selection, row)][measure] += estimator.ofRow(*selection.samples, row);
    }

    std::optional<Nanoseconds> peakTime() const {
        const Selection& peak = m_inRange.at(HeapMeasure::Peak);
        if (peak.rows.empty() || peak.samples->time.empty())
            return std::nullopt;
        const Nanoseconds time = peak.samples->time[peak.rows.front()];
        return time == peak.samples->time[peak.rows.back()] ? std::optional(time - m_start) : std::nullopt;
    }

    void followOverTime(const OwnerLedger& ledger) {
        const TimeSpan span = spanOf(m_recording, m_profile.filter());
        const TimeRange range{span.first - m_start, span.last - m_start};
        m_usage.history = ledger.historyOf(ownersToChart(ledger.highsIn(range)), range);
        findGrowth(ledger, range);
    }

    // From the bottom up. Those that turn their memory over go last, so that they shake no other band.
    std::vector<MemoryOwnerId> ownersToChart(const Table<MemoryOwnerId, Weight>& highs) const {
        const Weight highest = highs.empty() ? 0 : std::ranges::max(highs);
        std::vector<MemoryOwnerId> owners = largestOwners(highs, mostBands, (highest / thinnestBandDivisor) + 1);
        std::ranges::stable_sort(owners, {}, [&](MemoryOwnerId owner) {
            return m_usage.amounts[owner][HeapMeasure::Allocated].value / 2 > highs[owner];
        });
        return owners;
    }

    // An owner's memory lasts until the end of the range, or of its process.
    void findGrowth(const OwnerLedger& ledger, TimeRange range) {
        const Table<MemoryOwnerId, Weight> atEnd = ledger.highsIn({range.to, range.to});
        Table<MemoryOwnerId, Nanoseconds> ends(atEnd.size(), range.to);
        Table<MemoryOwnerId, Weight> kept;
        for (const MemoryOwnerId owner : atEnd.ids())
            kept.add(std::max(atEnd[owner], m_usage.amounts[owner][HeapMeasure::Leaked].value));
        const Selection& leaked = m_inRange[HeapMeasure::Leaked];
        for (const std::uint32_t row : leaked.rows) {
            if (const MemoryOwnerId owner = ownerAt(leaked, row); atEnd[owner] == 0)
                ends[owner] = leaked.samples->time[row] - m_start;
        }
        const MemoryHistory suspects = ledger.historyOf(largestOwners(kept, growthSuspects, 1), range);
        const ProgramActivity activity(m_recording, m_profile.filter());
        for (std::size_t band = 0; band < suspects.owners.size(); ++band) {
            const Nanoseconds end = ends[suspects.owners[band]];
            const std::optional<SteadyGrowth> growth = steadyGrowthOf(suspects, band, end, activity);
            if (growth && growth->bytes > m_usage.growth.value_or(SteadyGrowth()).bytes)
                m_usage.growth = growth;
        }
    }

    const Profile& m_profile;
    const Recording& m_recording;
    Nanoseconds m_start;
    std::map<HeapMeasure, Selection> m_inRange;
    MemoryOwners m_owners;
    std::optional<OwnerLedger> m_ledger;  // nothing if the recording has no times
    MemoryUsage m_usage;
};

}  // namespace

const Event& MemoryUsage::leadingEvent(const Recording& recording) const {
    return recording.events()[leadingEventOf(recording, kind).value_or(EventId{})];
}

std::optional<MemoryOwnerId> MemoryUsage::largestIn(HeapMeasure measure) const {
    if (total[measure].value == 0)
        return std::nullopt;
    const auto largest =
        std::ranges::max_element(amounts, {}, [&](const MemoryAmounts& each) { return each[measure].value; });
    return MemoryOwnerId(largest - amounts.begin());
}

EventId MemoryUsage::eventShowing(const Recording& recording, MemoryOwnerId owner, HeapMeasure measure) const {
    const bool isShown = amounts[owner][measure].value > 0;
    return (isShown ? HeapEvent(kind, measure).in(recording) : leadingEventOf(recording, kind)).value_or(EventId{});
}

std::optional<EventId> leadingEventOf(const Recording& recording, MemoryKind kind) {
    std::optional<EventId> event = HeapEvent(kind, HeapMeasure::Allocated).in(recording);
    for (const HeapMeasure measure : memoryMeasures)
        event = event ? event : HeapEvent(kind, measure).in(recording);
    return event;
}

bool hasMemory(const Recording& recording) {
    return leadingEventOf(recording, MemoryKind::Heap) || leadingEventOf(recording, MemoryKind::Mapped);
}

bool hasMappingsBesideHeap(const Recording& recording) {
    const std::optional<EventId> mapped = leadingEventOf(recording, MemoryKind::Mapped);
    return mapped && recording.events()[*mapped].samples.size() > 0 && leadingEventOf(recording, MemoryKind::Heap);
}

MemoryKind memoryKindOf(const Profile& profile) {
    const MemoryKind shown = memoryKindShownFor(profile.event());
    const MemoryKind other = shown == MemoryKind::Heap ? MemoryKind::Mapped : MemoryKind::Heap;
    return leadingEventOf(profile.recording(), shown) ? shown : other;
}

const Event* eventOf(const Recording& recording, MemoryKind kind, HeapMeasure measure) {
    const std::optional<EventId> id = HeapEvent{kind, measure}.in(recording);
    return id ? &recording.events()[*id] : nullptr;
}

const MemoryUsage& memoryUsageOf(const Profile& profile, MemoryKind kind, Progress& progress) {
    return profile.memo().get([&] { return UsageAnalysis(profile, kind, progress).finish(); }, raw(kind));
}

std::vector<SizeClass> sizeClassesOf(const Profile& profile, MemoryKind kind, const Progress& progress) {
    const Recording& recording = profile.recording();
    const Table<LabelSetId, std::uint64_t> sizes = blockSizesOf(recording.labels());
    std::map<std::uint64_t, SizeClass> classes;
    const auto add = [&](HeapMeasure measure, Estimated SizeClass::* amount) {
        const Selection selection = selectionOf(profile, {kind, measure}, progress);
        if (selection.rows.empty())
            return;
        const HeapEstimator estimator(recording, *eventOf(recording, kind, measure));
        Table<LabelSetId, Estimated> sums(sizes.size());
        for (const std::uint32_t row : selection.rows)
            sums[selection.samples->labelsAt(row)] += estimator.ofRow(*selection.samples, row);
        for (const LabelSetId set : sums.ids()) {
            if (sizes[set] > 0 && sums[set].value > 0)
                classes.try_emplace(sizes[set], SizeClass{sizes[set]}).first->second.*amount += sums[set];
        }
    };
    add(HeapMeasure::Allocations, &SizeClass::allocations);
    add(HeapMeasure::Allocated, &SizeClass::allocated);
    const auto inOrder = std::views::values(classes);
    return {inOrder.begin(), inOrder.end()};
}

}  // namespace ember
