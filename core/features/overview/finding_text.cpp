#include "core/features/overview/finding_text.h"

#include "core/features/memory/memory_owners.h"
#include "core/features/source/code_text.h"
#include "core/table/plain_text.h"
#include "core/table/short_names.h"
#include "core/table/units.h"

namespace ember {
namespace {

const char* codeOf(FindingKind kind) {
    static constexpr std::array codes{"idle",      "starved",          "stall",        "blocked",     "runnable",
                                      "hot-line",  "hot-own-function", "hot-function", "allocator",   "kernel",
                                      "library",   "one-busy-thread",  "spread",       "heap-growth", "mmap-growth",
                                      "heap-peak", "mmap-peak",        "heap-churn"};
    return codes.at(raw(kind));
}

QString heapSentenceOf(const Recording& recording, const Finding& finding) {
    constexpr double nanosecondsPerSecond = 1e9;
    const HeapFacts& heap = finding.heap;
    const Event& event = recording.events()[heap.event];
    const QString owner = ownerLabel(recording, {*finding.function, finding.line});
    const QString share = formatPercent(heap.ofOwner, heap.ofAll);
    const auto rate = [&] {
        return formatWeight(event, Weight(shareOf(finding.weight, heap.duration) * nanosecondsPerSecond));
    };
    if (finding.kind == FindingKind::HeapGrowth)
        return Tr::tr("The heap grows steadily: %1 adds %2 per second and does not free it.").arg(owner, rate());
    if (finding.kind == FindingKind::MappedGrowth)
        return Tr::tr("Mapped memory grows steadily: %1 adds %2 per second and does not unmap it.").arg(owner, rate());
    if (finding.kind == FindingKind::HeapPeak)
        return Tr::tr("The heap peaks at %1, of which %2 holds %3.").arg(formatWeight(event, heap.ofAll), owner, share);
    if (finding.kind == FindingKind::MappedPeak)
        return Tr::tr("Mapped memory peaks at %1, of which %2 holds %3.")
            .arg(formatWeight(event, heap.ofAll), owner, share);
    return (heap.isTemporary ? Tr::tr("The allocator takes %1 of the CPU time. %2 causes %3 of that, and frees most of "
                                      "its blocks at once.")
                             : Tr::tr("The allocator takes %1 of the CPU time. %2 causes %3 of that."))
        .arg(formatPercent(finding.weight, heap.cpuTime), owner, share);
}

}  // namespace

QString sentenceOf(const Recording& recording, const Finding& finding, Weight all) {
    const auto name = [&](FunctionId function) { return nameWithin(recording.functions()[function].name, 48); };
    const QString share = formatPercent(finding.weight, all);
    const int count = int(finding.count);
    switch (finding.kind) {
    case FindingKind::Idle:
        return Tr::tr("The CPUs were idle for %1 of the time.").arg(share);
    case FindingKind::Starved:
        return Tr::tr("Threads waited %1 for a CPU and ran for %2: there is more work than free CPUs.")
            .arg(formatDuration(finding.runnable), formatDuration(finding.running));
    case FindingKind::Stall:
        return describeStall(recording, *finding.stall, finding.function) +
               (count > 1 ? ' ' + Tr::tr("It is the longest of %Ln stalls.", nullptr, count) : QString());
    case FindingKind::HotLine:
        return (finding.includesCalls ? Tr::tr("%1 in %2 accounts for %3 of the cost, including library calls.")
                                      : Tr::tr("%1 in %2 accounts for %3 of the cost."))
            .arg(lineLabel(finding.line), name(*finding.function), share);
    case FindingKind::HotOwnFunction:
        return Tr::tr("%1 accounts for %2 of the cost, including library calls.").arg(name(*finding.function), share);
    case FindingKind::Blocked:
        if (!finding.caller)
            return Tr::tr("Threads are blocked for %1 of the time.").arg(share);
        return Tr::tr("Threads are blocked for %1 of the time, most of all in %2.").arg(share, name(*finding.caller));
    case FindingKind::Runnable:
        return Tr::tr("Threads are runnable but waiting for a CPU for %1 of the time.").arg(share);
    case FindingKind::HotFunction:
        if (finding.caller)
            return Tr::tr("%1 accounts for %2 of the cost, mostly under %3.")
                .arg(name(*finding.function), share, name(*finding.caller));
        return Tr::tr("%1 alone accounts for %2 of the cost.").arg(name(*finding.function), share);
    case FindingKind::Allocator:
        if (!finding.caller)
            return Tr::tr("Allocating and freeing memory accounts for %1 of the cost.").arg(share);
        return Tr::tr("Allocating and freeing memory accounts for %1 of the cost, with the largest part from %2.")
            .arg(share, name(*finding.caller));
    case FindingKind::Kernel:
        return Tr::tr("The kernel accounts for %1 of the cost.").arg(share);
    case FindingKind::Library:
        return Tr::tr("The library %1 accounts for %2 of the cost.")
            .arg(moduleLabel(recording.modules()[finding.library]), share);
    case FindingKind::OneBusyThread:
        return Tr::tr("Only one of %Ln threads is busy: %1 accounts for %2 of the cost.", nullptr, count)
            .arg(printable(recording.threads()[finding.thread].name), share);
    case FindingKind::Spread:
        return Tr::tr("No function dominates: %1 leads with %2, and half of the cost is spread over %Ln functions.",
                      nullptr, count)
            .arg(name(*finding.function), share);
    case FindingKind::HeapGrowth:
    case FindingKind::MappedGrowth:
    case FindingKind::HeapPeak:
    case FindingKind::MappedPeak:
    case FindingKind::HeapChurn:
        return heapSentenceOf(recording, finding);
    }
    return {};
}

QString findingText(const Profile& profile, std::span<const Finding> findings) {
    QString text;
    for (const Finding& finding : findings) {
        text += sentenceOf(profile.recording(), finding, profile.costs().all()) + '\n';
        if (finding.suggestsHeapProfile)
            text += "  " + Tr::tr("To see which lines allocate, record with “--question memory”.") + '\n';
    }
    return text;
}

DataTable findingData(const Recording& recording, EventId event, std::span<const Finding> findings, Weight all) {
    DataTable table{{"code", "message", "weight", "function", "file", "line"}, {}};
    for (const Finding& finding : findings) {
        table.rows.push_back({std::string(codeOf(finding.kind)), sentenceOf(recording, finding, all).toStdString(),
                              dataOf(recording.events()[event], finding.weight),
                              finding.function ? Value(recording.functions()[*finding.function].name) : Value(),
                              textOrNull(finding.line.file),
                              finding.line.number > 0 ? toValue(finding.line.number) : Value()});
    }
    return table;
}

}  // namespace ember
