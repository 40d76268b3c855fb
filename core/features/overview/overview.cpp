#include "core/features/overview/overview.h"

#include "core/query/filter/memory_curve.h"
#include "core/table/event_names.h"
#include "core/table/mapped.h"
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

// The machine-readable key, and the translated text.
using StackWords = std::pair<std::string, QString>;

StackWords describeStacks(StackKind kind) {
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
    Fact resident{.key = "peak_resident_bytes", .label = Tr::tr("Peak resident set")};
    if (const std::uint64_t peak = residentOverTime(recording).peak().bytes; peak > 0) {
        resident.value = peak;
        resident.text = formatBytes(peak);
    }
    const std::vector<std::string> sources = mapped(recording.sources(), &Origin::name);
    return {{"sources", sources, Tr::tr("Sources"), printable(boost::join(sources, ", "))},
            textFact("command", Tr::tr("Command"), boost::join(origin.commandLine, " ")),
            textFact("host", Tr::tr("Host"), origin.host),
            textFact("kernel", Tr::tr("Kernel"), origin.kernelRelease),
            textFact("architecture", Tr::tr("Architecture"), origin.architecture),
            textFact("cpu", "CPU", origin.cpuModel),
            textFact("perf", Tr::tr("Recorder"), origin.perfVersion),
            duration,
            resident,
            countFact("threads", Tr::tr("Threads"), recording.threads().size()),
            countFact("functions", Tr::tr("Functions"), recording.functions().size()),
            countFact("lost", Tr::tr("Lost samples"), recording.anomalies().tally(Anomaly::LostSamples))};
}

ColumnTable recordedEventTable(const Recording& recording) {
    ColumnTable table;
    const auto of = table.setRows(mapped(recording.events(), [](const Event& event) { return &event; }));
    table.label("index", "#", [](std::size_t entry) { return QString::number(entry); }).alignment = Alignment::Right;
    table.label("title", Tr::tr("Event"), of([](const Event* event) { return eventTitle(*event); }));
    table.label("name", Tr::tr("Recorded as"), of([](const Event* event) { return printable(event->name); }))
        .withValue(of(&Event::name));
    table.number("samples", Tr::tr("Samples"), of(&Event::samples, &SampleTable::totalCount), formatCount);
    table
        .label("period", Tr::tr("Total"),
               of([](const Event* event) { return formatWeight(*event, event->samples.totalWeight()); }))
        .withValue(of([](const Event* event) { return dataOf(*event, event->samples.totalWeight()); }))
        .alignment = Alignment::Right;
    table.field("derived", of(&Event::isDerived));
    table.label("stacks", Tr::tr("Stacks"), of(&Event::stackKind, describeStacks, &StackWords::second))
        .withValue(of(&Event::stackKind, describeStacks, &StackWords::first));
    table.arrange({"*", "name"});
    return table;
}

}  // namespace ember
