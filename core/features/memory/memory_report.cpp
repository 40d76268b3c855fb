#include "core/features/memory/memory_report.h"

#include "core/base/tr.h"
#include "core/features/memory/memory_bands.h"
#include "core/features/source/code_text.h"
#include "core/query/error_text.h"
#include "core/query/filter/memory_curve.h"
#include "core/query/filter/time_labels.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"

#include <numeric>

namespace ember {
namespace {

constexpr Nanoseconds millisecond = 1'000'000;

struct MeasureWords {
    QString title;
    QString explanation;
};

MeasureWords wordsFor(HeapMeasure measure) {
    switch (measure) {
    case HeapMeasure::Allocated:
        return {Tr::tr("Allocated"), Tr::tr("Bytes requested, whether or not they were freed later")};
    case HeapMeasure::Allocations:
        return {Tr::tr("Allocations"), Tr::tr("Calls to the allocator")};
    case HeapMeasure::Peak:
        return {Tr::tr("Peak"), Tr::tr("Bytes in use at the moment when the selected processes had the most")};
    case HeapMeasure::Leaked:
        return {Tr::tr("Never freed"), Tr::tr("Bytes still in use when their process or the recording ended")};
    case HeapMeasure::Temporary:
        return {Tr::tr("Temporary"), Tr::tr("Allocations that their thread freed before it made another")};
    case HeapMeasure::Freed:
    case HeapMeasure::Growth:
        break;  // they have no figure or column
    }
    return {};
}

MemoryFigure figureOf(const Event& event, const MemoryUsage& usage, HeapMeasure measure) {
    const Estimated amount = usage.total[measure];
    QStringList details{formatError(event, amount)};
    if (measure == HeapMeasure::Peak && usage.peakTime && amount.value > 0)
        details << Tr::tr("at %1").arg(formatMoment(*usage.peakTime, millisecond));
    if (const Weight all = usage.total[HeapMeasure::Allocations].value; measure == HeapMeasure::Temporary && all > 0)
        details << formatPercent(amount.value, all);
    details.removeAll(QString());
    const MeasureWords words = wordsFor(measure);
    return {wordOf(measure),
            words.title,
            words.explanation,
            amount.value,
            isEstimated(event) ? std::optional(errorOf(event, amount)) : std::nullopt,
            formatMarkedWeight(event, amount.value),
            details.join(" · ")};
}

MemoryFigure exactFigure(const char* key, const QString& title, const QString& explanation, Weight bytes) {
    return {key, title, explanation, bytes, std::nullopt, formatBytes(bytes)};
}

// `amountAt` takes an entry of the table.
void addMeasure(ColumnTable& table, const Recording& recording, HeapEvent of, const Getter<Estimated>& amountAt) {
    const Event* event = eventOf(recording, of.kind, of.measure);
    if (!event)
        return;
    const MeasureWords words = wordsFor(of.measure);
    const auto value = [amountAt](std::size_t entry) { return amountAt(entry).value; };
    table.cost(wordOf(of.measure), words.title, value, *event, table.sum(value))
        .explained(words.explanation)
        .printsShare = !isEstimated(*event);  // a line has no room for both
    if (isEstimated(*event))
        addErrorColumn(table, wordOf(of.measure), *event, [amountAt](std::size_t entry) {
            return amountAt(entry).variance;
        }).hiddenAtFirst();
}

void addOwnerColumns(ColumnTable& table, const Recording& recording, const MemoryUsage& usage) {
    const auto of = table.getters<MemoryOwnerId>();
    const auto owner = [&usage](MemoryOwnerId id) { return std::cref(usage.owners[id]); };
    const auto hasLine = of(owner, [](const MemoryOwner& each) { return each.line.number > 0; });
    table.functionName("function", Tr::tr("Owner"), of(owner, &MemoryOwner::function), recording)
        .explained(Tr::tr("The innermost function of your code on the allocation’s stack"))
        .fill = [&usage, id = of(std::identity())](std::size_t entry, Appearance appearance) {
        const std::vector<MemoryOwnerId>& charted = usage.history.owners;
        return fillOfBand(usage.history, std::ranges::find(charted, id(entry)) - charted.begin(), appearance);
    };
    table.field("module", of(owner, [&recording](const MemoryOwner& each) {
                    return std::string(recording.moduleOf(each.function).name());
                }));
    table.field("file", of(owner, &MemoryOwner::line, &SourceLine::file)).nullUnless(hasLine);
    table
        .label("line", Tr::tr("Line"),
               of(owner,
                  [&recording](const MemoryOwner& each) {
                      return each.line.number > 0 ? lineLabel(each.line) : moduleLabelOf(recording, each.function);
                  }))
        .withValue(of(owner, &MemoryOwner::line, &SourceLine::number))
        .nullUnless(hasLine)
        .withTooltip(of(owner, [](const MemoryOwner& each) { return printable(each.line.file); }))
        .atMostLetters(28);
}

}  // namespace

std::vector<MemoryFigure> memoryFiguresOf(const Profile& profile, MemoryKind kind, Progress& progress) {
    const Recording& recording = profile.recording();
    const MemoryUsage& usage = memoryUsageOf(profile, kind, progress);
    std::vector<MemoryFigure> figures;
    for (const HeapMeasure measure : memoryMeasures) {
        if (const Event* event = eventOf(recording, kind, measure))
            figures.push_back(figureOf(*event, usage, measure));
    }
    if (kind == MemoryKind::Heap && hasMappingsBesideHeap(recording))
        figures.push_back(
            exactFigure("mapped_peak", Tr::tr("Peak of mappings"),
                        Tr::tr("Anonymous memory that the program mapped itself, apart from the heap"),
                        memoryUsageOf(profile, MemoryKind::Mapped, progress).total[HeapMeasure::Peak].value));
    const TimeRange range =
        profile.filter().find<TimeRange>() ? *profile.filter().find<TimeRange>() : TimeRange{0, latestTime};
    if (const Weight resident = residentOverTime(recording, profile.filter()).peakWithin(range).bytes; resident > 0)
        figures.push_back(exactFigure(
            "peak_resident_bytes", Tr::tr("Peak resident set"),
            Tr::tr("The most physical memory that the selected processes had, with code and stacks"), resident));
    return figures;
}

QString summarizeHeap(const HeapTotals& totals) {
    const auto format = [&](Weight weight, Unit unit = Unit::Memory) {
        return formatMarkedWeight({.unit = unit, .sampledEvery = totals.sampledEvery}, weight);
    };
    return Tr::tr("Heap: peak %1, never freed %2, allocated %3, allocations %4.")
        .arg(format(totals.peak), format(totals.neverFreed), format(totals.allocated),
             format(totals.allocations, Unit::Occurrences));
}

ColumnTable ownerTable(const Recording& recording, const MemoryUsage& usage, TableStyle style) {
    const auto valuesOf = [&](MemoryOwnerId owner) {
        std::array<Weight, memoryMeasures.size()> values{};
        std::ranges::transform(memoryMeasures, values.begin(),
                               [&](HeapMeasure measure) { return usage.amounts[owner][measure].value; });
        return values;
    };
    std::vector<MemoryOwnerId> rows;
    std::ranges::copy_if(usage.owners.ids(), std::back_inserter(rows), [&](MemoryOwnerId owner) {
        return std::ranges::max(valuesOf(owner)) > 0 || std::ranges::count(usage.history.owners, owner) > 0;
    });
    std::ranges::stable_sort(rows, std::greater(), valuesOf);

    ColumnTable table(style);
    const auto of = table.setRows(std::move(rows));
    addOwnerColumns(table, recording, usage);
    for (const HeapMeasure measure : memoryMeasures)
        addMeasure(table, recording, {usage.kind, measure},
                   of([&usage, measure](MemoryOwnerId owner) { return usage.amounts[owner][measure]; }));
    if (!style.isForGui)
        table.arrange({"*", "line", "function"});
    return table;
}

ColumnTable sizeTable(const Recording& recording, MemoryKind kind, std::vector<SizeClass> classes) {
    ColumnTable table;
    const auto of = table.setRows(std::move(classes));
    table.number("size", Tr::tr("Size up to"), of(&SizeClass::size), sizeClassLabel);
    addMeasure(table, recording, {kind, HeapMeasure::Allocations}, of(&SizeClass::allocations));
    addMeasure(table, recording, {kind, HeapMeasure::Allocated}, of(&SizeClass::allocated));
    return table;
}

ColumnTable historyTable(const Recording& recording, const MemoryUsage& usage, std::size_t slices) {
    const MemoryHistory& history = usage.history;
    std::vector<std::size_t> points(history.times.size());
    std::iota(points.begin(), points.end(), 0);
    if (slices > 0 && slices < points.size())
        points = history.highestPoints(slices);
    points.erase(std::ranges::unique(points).begin(), points.end());

    ColumnTable table;
    const auto of = table.setRows(std::move(points));
    const auto in = [&](const auto& values) { return of([&values](std::size_t point) { return values[point]; }); };
    const Event& event = usage.leadingEvent(recording);
    const auto addBytes = [&](const std::string& key, const QString& title, const Getter<Weight>& bytes) {
        table.cost(key, title, bytes, event, 0).printsShare = false;
        if (isEstimated(event))  // whatever the sizes, a variance of bytes is at most the weight
            addErrorColumn(table, key, event, bytes).shownIf(key == "in_use");
    };
    table.number("time_ns", Tr::tr("Time"), in(history.times),
                 [](Nanoseconds time) { return formatMoment(time, millisecond); });
    addBytes("in_use", Tr::tr("In use"), in(history.totals));
    for (std::size_t band = 0; band < history.owners.size(); ++band) {
        const MemoryOwner& owner = usage.owners[history.owners[band]];
        const std::string line = owner.line.number == 0 ? "" : ' ' + lineLabel(owner.line).toStdString();
        addBytes("owner:" + recording.functions()[owner.function].uniqueName() + line, ownerLabel(recording, owner),
                 in(history.bands[band]));
    }
    return table;
}

QString sizeClassLabel(std::uint64_t size) {
    static constexpr std::array units{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    std::size_t unit = 0;
    for (; size > 0 && size % 1024 == 0; size /= 1024)
        ++unit;
    return QString("%1 %2").arg(size).arg(units.at(unit));
}

}  // namespace ember
