#include "core/features/data/data_report.h"

#include "core/features/source/code_text.h"
#include "core/query/filter/time_labels.h"
#include "core/table/event_names.h"
#include "core/table/mapped.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"

#include <set>

namespace ember {
namespace {

// Whether a column is displayed depends on the whole profile, so that a row and its sites have the same ones.
void addAccessCosts(ColumnTable& table, const DataGroups& groups, const Getter<AccessCost>& get) {
    const AccessCost& all = groups.list().all;
    const auto of = [&get](auto read) {
        return [get, read](std::size_t entry) { return std::invoke(read, get(entry)); };
    };
    const auto count = [&](const char* key, const QString& title, std::uint64_t AccessCost::* part) -> TableColumn& {
        return table.number(key, title, of(part), formatCount).shownIf(all.*part > 0);
    };
    const bool isTimed = all.timed > 0;
    const auto hasLatency = of([](const AccessCost& cost) { return cost.timed > 0; });
    count("latency", Tr::tr("Latency"), &AccessCost::latency)
        .explained(Tr::tr("Sum of the sampled accesses’ latencies in cycles, which perf mem calls their weight"))
        .withShareOf(all.latency)
        .nullUnless(hasLatency)
        .printsShare = true;
    table.number("mean_latency", Tr::tr("Mean"), of(&AccessCost::meanLatency), formatCount)
        .explained(Tr::tr("Mean latency of an access, in cycles"))
        .nullUnless(hasLatency)
        .blankUnless(hasLatency)
        .shownIf(isTimed);
    table.number("period", Tr::tr("Count"), of(&AccessCost::weight), formatCount)
        .explained(Tr::tr("Number of events that the samples represent"))
        .withShareOf(all.weight)
        .shownIf(!isTimed)
        .printsShare = true;
    table.number("samples", Tr::tr("Samples"), of(&AccessCost::samples), formatCount)
        .shownIf(isTimed || all.samples != all.weight);
    count("loads", Tr::tr("Loads"), &AccessCost::loads).explained(Tr::tr("Samples of loads"));
    count("stores", Tr::tr("Stores"), &AccessCost::stores).explained(Tr::tr("Samples of stores"));
    count("locked", Tr::tr("Atomic"), &AccessCost::locked)
        .explained(Tr::tr("Samples of locked instructions, which both read and write"));
    count("hitm", "HITM", &AccessCost::hitm)
        .explained(Tr::tr("Samples of loads that found the cache line modified in another core’s cache"));
    count("peer", Tr::tr("Peer"), &AccessCost::peer)
        .explained(Tr::tr("Samples of loads that another core’s cache served"));
}

// Those that were sampled in a cache line, each with the first offset that was: `head, counters+64`.
QString variablesIn(const DataGroups& groups, const DataGroup& line) {
    std::map<std::uint64_t, Access> byOffset;
    for (const Access access : line.accesses)
        byOffset.try_emplace(groups.offsetInLine(access), access);
    std::set<ProcessAddress> seen;
    QStringList names;
    for (const Access access : byOffset | std::views::values) {
        if (const DataPlace& place = groups.list().placeOf(access);
            !place.variable.empty() && seen.insert(place.variableStart).second)
            names << printable(place.variableAt(access.address()));
    }
    return names.join(", ");
}

QString shortMapping(const std::string& mapping) {
    return printable(std::string_view(mapping).substr(mapping.starts_with("/dev/") ? 0 : mapping.rfind('/') + 1));
}

QString threadList(const Recording& recording, const std::vector<ThreadId>& threads, std::size_t most) {
    QStringList names = mapped(threads | std::views::take(most),
                               [&](ThreadId thread) { return threadTitle(recording.threads()[thread]); });
    if (threads.size() > most)
        names << '+' + formatCount(threads.size() - most);
    return names.join(", ");
}

const Thread& firstThreadOf(const DataGroups& groups, const DataGroup& group) {
    return groups.recording().threads()[group.accesses.front().thread()];
}

std::string sourceOf(const DataGroups& groups, const DataGroup& line) {
    return groups.recording().originOf(firstThreadOf(groups, line)).name;
}

// `server (4021), +3`, and in a merged recording the source.
QString processesOf(const DataGroups& groups, const DataGroup& line) {
    std::set<ThreadId> processes;
    for (const Access access : line.accesses)
        processes.insert(groups.mainThreadOf(access));
    const QString names = threadList(groups.recording(), {processes.begin(), processes.end()}, 1);
    return groups.recording().sources().empty() ? names : names + " · " + printable(sourceOf(groups, line));
}

void addLineColumns(ColumnTable& table, const DataGroups& groups) {
    const auto of = table.getters<DataGroup>();
    const auto variables = of([&groups](const DataGroup& line) { return variablesIn(groups, line); });
    const auto verdict = [&of](auto read) {
        return of([read](const DataGroup& line) { return std::invoke(read, line.verdict.value_or(SharingVerdict())); });
    };
    table.label("variables", Tr::tr("Variables"), variables)
        .withValue([variables](std::size_t entry) { return textOrNull(variables(entry)); })
        .stretched()
        .hiddenIfBlank();
    table.label("pid", Tr::tr("Process"), of([&groups](const DataGroup& line) { return processesOf(groups, line); }))
        .withValue(of([&groups](const DataGroup& line) { return firstThreadOf(groups, line).pid; }))
        .shownIf(groups.hasSeveralProcesses());
    table.label("sharing", Tr::tr("Sharing"), verdict(&SharingVerdict::title))
        .withValue(verdict(&SharingVerdict::word))
        .withTooltip(verdict(&SharingVerdict::explanation))
        .sortedBy(verdict([](SharingVerdict shown) { return SortKey{{}, -1.0L * shown.urgency()}; }))
        .hiddenIfBlank()
        .wrapsTooltip = true;
}

// `8`, or under a breakpoint `8–15`.
QString offsetText(const AccessSite& site) {
    const std::uint64_t first = site.offset.value_or(0);
    return formatCount(first) + (site.watchedBytes > 1 ? "–" + formatCount(first + site.watchedBytes - 1) : QString());
}

Weight weightIn(const AccessList& list, std::string_view mapping) {
    Weight weight = 0;
    for (const Access access : list.accesses)
        weight += access.address() != ProcessAddress{} && list.placeOf(access).mapping == mapping ? access.weight() : 0;
    return weight;
}

}  // namespace

ColumnTable dataTable(const DataGroups& groups, TableStyle style) {
    const DataGrouping grouping = groups.grouping();
    ColumnTable table(style);
    const auto of = table.setRows(groups.all());
    const auto name = of([&groups](const DataGroup& group) { return groups.nameOf(group); });
    table
        .label("name", Tr::tr(dataGroupings.at(positionOf(grouping)).singular),
               [name](std::size_t entry) { return printable(name(entry)); })
        .withValue(name)
        .stretched(grouping != DataGrouping::CacheLine);
    if (grouping == DataGrouping::CacheLine)
        addLineColumns(table, groups);
    if (grouping == DataGrouping::Variable || grouping == DataGrouping::CacheLine) {
        const auto mapping =
            of([&groups](const DataGroup& group) { return groups.list().placeOf(group.accesses.front()).mapping; });
        table.label("mapping", Tr::tr("Mapping"), [mapping](std::size_t entry) { return shortMapping(mapping(entry)); })
            .withValue(mapping)
            .withTooltip([mapping](std::size_t entry) { return printable(mapping(entry)); });
    }
    addAccessCosts(table, groups, of(&DataGroup::cost));
    table.number("threads", Tr::tr("Threads"), of(&DataGroup::threads), formatCount);
    if (grouping == DataGrouping::Variable) {
        table.field("variable_id", of([&groups](const DataGroup& group) {
                        return textOrNull(groups.list().placeOf(group.accesses.front()).variableId);
                    }));
    }
    if (grouping == DataGrouping::CacheLine)
        table.field("source", of([&groups](const DataGroup& line) { return textOrNull(sourceOf(groups, line)); }));
    if (style.isForGui)
        table.arrange({"name", "variables", "mapping", "pid", "sharing", "*"});
    else
        table.arrange({"*", "sharing", "name", "variables", "mapping", "pid"});
    return table;
}

ColumnTable accessSiteTable(const DataGroups& groups, std::vector<AccessSite> sites, TableStyle style) {
    constexpr std::size_t threadsInCell = 2;
    constexpr std::size_t threadsInTooltip = 30;
    const Recording& recording = groups.recording();
    ColumnTable table(style);
    const auto of = table.setRows(std::move(sites));
    const auto hasOffset = of([](const AccessSite& site) { return site.offset.has_value(); });
    const auto hasLine = of([](const AccessSite& site) { return site.line.number > 0; });
    const auto threads = [&](std::size_t most) {
        return of([&recording, most](const AccessSite& site) { return threadList(recording, site.threads, most); });
    };
    table.field("row", of(&AccessSite::group));
    table.field("name", of(&AccessSite::groupName));
    TableColumn& offset = table.number("offset", Tr::tr("Offset"),
                                       of([](const AccessSite& site) { return site.offset.value_or(0); }), formatCount);
    offset.text = of(offsetText);
    // Counted from 1, since the window hides a column of zeros.
    offset.sortedBy(of([](const AccessSite& site) { return SortKey{{}, site.offset.value_or(0) + 1.0L}; }));
    offset.explained(Tr::tr("Offset in the cache line, in bytes")).nullUnless(hasOffset).blankUnless(hasOffset);
    table.label("variable", Tr::tr("Variable"), of([](const AccessSite& site) { return printable(site.variable); }))
        .withValue(of([](const AccessSite& site) { return textOrNull(site.variable); }))
        .hiddenIfBlank();
    table.functionName("function", Tr::tr("Function"), of(&AccessSite::function), recording);
    table.field("file", of([](const AccessSite& site) { return site.line.file; })).nullUnless(hasLine);
    table.label("line", Tr::tr("Line"), of([](const AccessSite& site) { return lineLabel(site.line); }))
        .withValue(of([](const AccessSite& site) { return site.line.number; }))
        .nullUnless(hasLine)
        .hiddenIfBlank();
    table.label("threads", Tr::tr("Threads"), threads(threadsInCell))
        .withTooltip(threads(threadsInTooltip))
        .withValue(of([](const AccessSite& site) { return site.threads.size(); }))
        .wrapsTooltip = true;
    table.field("tids", of([&recording](const AccessSite& site) {
                    return mapped(site.threads,
                                  [&](ThreadId thread) { return double(recording.threads()[thread].tid); });
                }));
    addAccessCosts(table, groups, of(&AccessSite::cost));
    table.field("watched_bytes", of(&AccessSite::watchedBytes)).nullUnless(of([](const AccessSite& site) {
        return site.watchedBytes > 0;
    }));
    if (!style.isForGui)
        table.arrange({"offset", "variable", "*", "threads", "line", "function"});
    return table;
}

QString titleOf(const DataGroups& groups, const DataGroup& group) {
    QString name = printable(groups.nameOf(group));
    if (groups.grouping() == DataGrouping::Variable)
        return name + " · " + shortMapping(groups.list().placeOf(group.accesses.front()).mapping);
    if (groups.grouping() == DataGrouping::CacheLine && groups.hasSeveralProcesses())
        return name + " · " + processesOf(groups, group);
    return name;
}

QString summarize(const DataGroups& groups) {
    const AccessList& list = groups.list();
    const QString events =
        mapped(list.events, [&](EventId event) { return eventTitle(groups.recording(), event); }).join(", ");
    const QString samples = formatSamples(list.all.samples);
    return list.all.timed == 0
               ? Tr::tr("%1: %2").arg(events, samples)
               : Tr::tr("%1: %2, with %3 cycles of latency").arg(events, samples, formatCount(list.all.latency));
}

QStringList notesOn(const DataGroups& groups) {
    constexpr Weight negligibleRatio = 100;
    const AccessList& list = groups.list();
    QStringList notes;
    if (groups.grouping() == DataGrouping::MemoryLevel) {
        if (groups.all().size() == 1 && groups.all().front().accesses.front().source().level().empty())
            notes << Tr::tr("These samples have no memory level. Record with “--question data-accesses” to get it.");
        return notes;
    }
    if (weightIn(list, unrecordedMapping) > 0)
        notes << Tr::tr("The recording has no data mappings, so only variables have names, and memory that processes "
                        "share is not recognized. Record with “-d”.");
    if (const Weight unknown = weightIn(list, unknownMapping); unknown > list.all.weight / negligibleRatio)
        notes << Tr::tr("%1 of the accesses are in no recorded mapping. The kernel does not report mremap, which "
                        "realloc uses to grow large blocks.")
                     .arg(formatPercent(unknown, list.all.weight));
    return notes;
}

}  // namespace ember
