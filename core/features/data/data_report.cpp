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
    std::set<std::string_view> seen{""};
    QStringList names;
    for (const Access access : byOffset | std::views::values) {
        if (const DataPlace& place = groups.list().placeOf(access); seen.insert(place.variable).second)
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

void addLineColumns(ColumnTable& table, const DataGroups& groups) {
    const auto of = table.getters<DataGroup>();
    table
        .label("variables", Tr::tr("Variables"),
               of([&groups](const DataGroup& line) { return variablesIn(groups, line); }))
        .withValue(of([&groups](const DataGroup& line) { return textOrNull(variablesIn(groups, line)); }))
        .hiddenIfBlank();
    table.field("pid", of([&groups](const DataGroup& line) {
                    return groups.recording().threads()[line.accesses.front().thread()].pid;
                }));
    table.label("sharing", Tr::tr("Sharing"), of(&DataGroup::sharing, [](Sharing sharing) { return titleOf(sharing); }))
        .withValue(of(&DataGroup::sharing, [](Sharing sharing) { return wordOf(sharing); }))
        .withTooltip(of(&DataGroup::sharing, [](Sharing sharing) { return explain(sharing); }))
        .sortedBy(of(&DataGroup::sharing, [](Sharing sharing) { return SortKey{{}, -1.0L * raw(sharing)}; }))
        .hiddenIfBlank()
        .wrapsTooltip = true;
}

}  // namespace

ColumnTable dataTable(const DataGroups& groups, TableStyle style) {
    const DataGrouping grouping = groups.grouping();
    const std::array titles{Tr::tr("Variable"), Tr::tr("Mapping"), Tr::tr("Cache line"), Tr::tr("Memory level")};
    ColumnTable table(style);
    const auto of = table.setRows(groups.all());
    const auto name = of([&groups](const DataGroup& group) { return groups.nameOf(group); });
    table.label("name", titles.at(raw(grouping)), [name](std::size_t entry) { return printable(name(entry)); })
        .withValue(name)
        .stretched();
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
    if (style.isForGui)
        table.arrange({"name", "variables", "mapping", "sharing", "*"});
    else
        table.arrange({"*", "sharing", "name", "variables", "mapping"});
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
    table
        .number("offset", Tr::tr("Offset"), of([](const AccessSite& site) { return site.offset.value_or(0); }),
                formatCount)
        .explained(Tr::tr("Offset in the cache line, in bytes"))
        .nullUnless(hasOffset)
        .blankUnless(hasOffset);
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
    if (!style.isForGui)
        table.arrange({"offset", "variable", "*", "threads", "line", "function"});
    return table;
}

QString titleOf(const DataGroups& groups, const DataGroup& group) {
    const QString name = printable(groups.nameOf(group));
    const QString mapping = shortMapping(groups.list().placeOf(group.accesses.front()).mapping);
    return groups.grouping() == DataGrouping::Variable ? name + " · " + mapping : name;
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

}  // namespace ember
