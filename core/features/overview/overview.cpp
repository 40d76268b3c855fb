#include "core/features/overview/overview.h"

#include "core/table/event_names.h"
#include "core/table/plain_text.h"
#include "core/table/units.h"

#include <boost/algorithm/string/join.hpp>

namespace ember {
namespace {

Fact textFact(const char* key, const QString& label, const std::string& text) {
    return {key, text.empty() ? Value() : Value(text), label, printable(QString::fromStdString(text).simplified())};
}

Fact countFact(const char* key, const QString& label, std::uint64_t count) {
    return {key, count, label, count == 0 ? QString() : formatCount(count)};
}

// Its key for programs, and its words for people.
std::pair<std::string, QString> describeStacks(StackKind kind) {
    switch (kind) {
    case StackKind::FramePointers:
        return {"fp", Tr::tr("frame pointers")};
    case StackKind::Dwarf:
        return {"dwarf", "DWARF"};
    case StackKind::BranchRecords:
        return {"lbr", "LBR"};
    case StackKind::Text:
        return {"text", Tr::tr("imported")};
    case StackKind::None:
        break;
    }
    return {"none", Tr::tr("none")};
}

}  // namespace

std::vector<Fact> factsOf(const Recording& recording) {
    const Origin& origin = recording.origin();
    Fact duration{.key = "duration_ns", .label = Tr::tr("Duration")};
    if (const std::optional<TimeSpan> span = recording.timeSpan()) {
        duration.value = span->length();
        duration.text = formatDuration(span->length());
    }
    std::vector<std::string> sources;
    for (const Origin& source : recording.sources())
        sources.push_back(source.name);
    return {{"sources", sources, Tr::tr("Sources"), printable(boost::join(sources, ", "))},
            textFact("command", Tr::tr("Command"), boost::join(origin.commandLine, " ")),
            textFact("host", Tr::tr("Host"), origin.host),
            textFact("kernel", Tr::tr("Kernel"), origin.kernelRelease),
            textFact("architecture", Tr::tr("Architecture"), origin.architecture),
            textFact("cpu", "CPU", origin.cpuModel),
            textFact("perf", "perf", origin.perfVersion),
            duration,
            countFact("threads", Tr::tr("Threads"), recording.threads().size()),
            countFact("functions", Tr::tr("Functions"), recording.functions().size()),
            countFact("lost", Tr::tr("Lost samples"), recording.anomalies().tally(Anomaly::LostSamples))};
}

DataTable eventData(const Recording& recording) {
    DataTable table{{"name", "samples", "period", "derived", "stacks"}, {}};
    for (const Event& event : recording.events()) {
        table.rows.push_back({event.name, event.samples.totalCount(), dataOf(event, event.samples.totalWeight()),
                              event.isDerived, describeStacks(event.stackKind).first});
    }
    return table;
}

std::vector<TextColumn> eventColumns(const Recording& recording) {
    TextColumn index{"#", Alignment::Right};
    TextColumn title{Tr::tr("Event")};
    TextColumn samples{Tr::tr("Samples"), Alignment::Right};
    TextColumn total{Tr::tr("Total"), Alignment::Right};
    TextColumn stacks{Tr::tr("Stacks")};
    TextColumn name{Tr::tr("Recorded as")};
    for (const Event& event : recording.events()) {
        index.cells.append(QString::number(index.cells.size()));
        title.cells.append(eventTitle(event));
        samples.cells.append(formatCount(event.samples.totalCount()));
        total.cells.append(formatWeight(event, event.samples.totalWeight()));
        stacks.cells.append(describeStacks(event.stackKind).second);
        name.cells.append(printable(event.name));
    }
    return {index, title, samples, total, stacks, name};
}

}  // namespace ember
